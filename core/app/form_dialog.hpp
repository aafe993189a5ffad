#pragma once

#include "core/app/view.hpp"
#include "core/ui/form.hpp"

namespace clamshell::app {

/// A form with a line of explanation beneath it.
class FormDialog : public View {
public:
    using View::View;

    Actions actions() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;
    bool typing() const override { return form_.typing(); }
    bool handle_gesture(const ui::Gesture& gesture) override { return form_.handle_gesture(gesture); }
    void handle_tap(int spot) override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    Text spot_name(int spot) const override { return form_.name_of(spot); }
    void speak(Speech& speech) const override;

protected:
    static constexpr std::array<const char*, 2> no_yes{"No", "Yes"};

    ~FormDialog() = default;

    const char* how_to_edit() const {
        return has_keys() ? "Up and Down choose a line; Left and Right change it." : "";
    }
    ui::Form& form() { return form_; }
    const ui::Form& form() const { return form_; }

private:
    /// The field with the focus has been set.
    virtual void changed() {}
    virtual void accept() = 0;
    virtual const char* accept_label() const { return "OK"; }
    virtual const char* note() const { return form_.typing() ? "" : how_to_edit(); }

    ui::Form form_;
};

}  // namespace clamshell::app
