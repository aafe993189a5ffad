#pragma once

#include "core/app/form_dialog.hpp"

namespace clamshell::app {

/// A dialog that edits a program's own variables, as OPL's dINIT, dLONG, dCHOICE and dEDIT do. They change
/// only on OK.
class Dialog final : public FormDialog {
public:
    /// In bytes. What a user types then leaves room in a `Text` for a sentence around it.
    static constexpr int longest_text = 64;

    using FormDialog::FormDialog;

    /// Opens it with no lines. OK runs `then`.
    Dialog& open(const char* title, const Command& then);
    Dialog& number(const char* label, int& value, int least, int most);
    Dialog& choice(const char* label, int& value, std::span<const char* const> names);
    Dialog& text(const char* label, Text& value);

    const char* title() const override { return title_; }

private:
    struct Line {
        int* number = nullptr;
        Text* text = nullptr;
        ui::EditorFor<longest_text> editor;
    };

    Line& add_line(int* number, Text* text);
    void accept() override;

    const char* title_ = "";
    const Command* then_ = nullptr;
    FixedVector<Line, ui::Form::most_fields, "dialog lines"> lines_;
};

}  // namespace clamshell::app
