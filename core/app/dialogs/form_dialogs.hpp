#pragma once

#include "core/app/view.hpp"
#include "core/ui/form.hpp"

namespace clamshell::app {

/// A form with a line of explanation beneath it.
class FormDialog : public View {
public:
    using View::View;

    Buttons buttons() const override;
    void run(Command command) override;
    void handle_key(Key key) override;
    void handle_tap(int index) override;
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;

protected:
    ~FormDialog() = default;

    ui::Form& form() { return form_; }
    const ui::Form& form() const { return form_; }

private:
    /// The field with the focus has been set.
    virtual void changed() {}
    virtual void accept() = 0;
    virtual const char* note() const = 0;

    ui::Form form_;
};

/// For Master and for "You set the code".
class MasterSetupDialog final : public FormDialog {
public:
    using FormDialog::FormDialog;

    void open(const GameId& last);

    Refusal refusal(Command command) const override;
    const char* title() const override;

private:
    enum Field : int { preset, balls, colours, turns, repeats };

    master::Setup setup() const;
    void changed() override;
    void accept() override;
    const char* note() const override;

    GameKind kind_ = GameKind::master;
};

class PairsSetupDialog final : public FormDialog {
public:
    using FormDialog::FormDialog;

    void open(const pairs::Setup& last);

    Refusal refusal(Command command) const override;
    const char* title() const override { return "Set up Pairs"; }

private:
    enum Field : int { preset, rows, cols, faces, opponent, study };

    pairs::Setup setup() const;
    void changed() override;
    void accept() override;
    const char* note() const override;
};

/// As on Series 80, Close keeps the changes and Esc drops them.
class SettingsDialog final : public FormDialog {
public:
    using FormDialog::FormDialog;

    void open();

    Buttons buttons() const override;
    const char* title() const override { return "Settings"; }

private:
    enum Field : int { coach, faces, pace };

    void accept() override;
    const char* note() const override;
};

}  // namespace clamshell::app
