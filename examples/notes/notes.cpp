// Lists the text files in C:\Documents, and edits them.
#include <dirent.h>
#include <strings.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <vector>

#include "core/app/app.hpp"
#include "text_file.hpp"

using namespace clamshell;

constexpr app::Command open_note{"Open", ui::Shortcut::with_ctrl('O'), ui::Symbol::onward};
constexpr app::Command new_note{"New", ui::Shortcut::with_ctrl('N'), ui::Symbol::fresh};
constexpr app::Command delete_note{"Delete", ui::Shortcut::with_ctrl('D'), ui::Symbol::cross};
constexpr app::Command save_note{"Save", ui::Shortcut::with_ctrl('S'), ui::Symbol::tick};
constexpr app::Command close_note{"Close", ui::Shortcut::with_ctrl('W'), ui::Symbol::back};
constexpr app::Command save_and_exit{"Exit", ui::Shortcut::with_ctrl('E'), ui::Symbol::door};
constexpr app::Command create, really_delete, discard;
constexpr std::array list_items{&open_note, &new_note, &delete_note, &app::commands::exit};
constexpr std::array note_items{&save_note, &close_note, &save_and_exit};

constexpr std::size_t longest_note = 32 << 10;
const std::string folder = "C:/Documents/";

const char* reason_for(int error) {
    switch (error) {
    case ENOSPC:
        return "The disk is full.";
    case EFBIG:
        return "It has over 32 KB of text.";
    case EILSEQ:
        return "It is not a text file.";
    case EINVAL:
        return R"(A name cannot hold < > : " / \ | * or ?.)";
    case EBUSY:
        return "Another program is using it.";
    case EACCES:
        return "It is read-only.";
    default:
        return "The disk gave an error.";
    }
}

bool is_text_name(const std::string& name) {
    return name.size() > 4 && strcasecmp(&name[name.size() - 4], ".txt") == 0;
}

/// Saves whenever it is left. If it cannot, the text stays on the screen.
class NoteScreen final : public app::Screen {
public:
    NoteScreen(app::Application& app, app::Screen& list) : Screen(app), list_(list) {}

    void open(const std::string& name) {
        std::string text;
        file_ = TextFile(folder + name);
        const int error = file_.read(text, 4 * longest_note + 2);  // As UTF-16 with "\r\n" may be.
        if (error != 0 || !editor_.set_text(text)) {
            app().alert("Not opened", reason_for(error != 0 ? error : EFBIG));
            return;
        }
        name_ = Text::shortened(name);
        changed_ = false;
        app().show(*this);
    }

    app::Commands commands() const override { return note_items; }
    app::Actions actions() const override {
        return {.primary{"Save", &save_note}, .cancel{"Close", &close_note}, .default_role{}};
    }
    void indicate(ui::Indicators& indicators) const override { indicators.detail = name_; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        editor_.draw(scene, layout.view.inset(2, 2));
    }

    void run(const app::Command& command) override {
        const int error = command == discard ? 0 : store();
        if (error != 0 && command == save_note) {
            app().alert("Not saved", Text("{} Your text is still here.", {reason_for(error)}));
        } else if (error != 0) {
            app().ask({"Not saved", Text("{} Throw your changes away?", {reason_for(error)}), &discard});
        } else if (command == save_note) {
            app().say("Saved");
        } else {
            command == save_and_exit ? app().run(app::commands::exit) : app().show(list_);
        }
    }

    void save() override {
        if (store() != 0) {
            run(save_note);
        }
    }

    bool typing() const override { return true; }
    bool handle_gesture(const ui::Gesture& gesture) override { return editor_.handle_gesture(gesture); }
    void handle_key(Key key) override {
        const ui::Editor::Outcome outcome = editor_.handle_key(key);
        changed_ = changed_ || outcome == ui::Editor::Outcome::changed;
        if (outcome == ui::Editor::Outcome::full) {
            app().say("A note holds only 32 KB");
        } else if (key == Key::escape) {
            run(close_note);
        }
    }

private:
    int store() {
        const int error = changed_ ? file_.write(editor_.text()) : 0;
        changed_ = error != 0;
        return error;
    }

    app::Screen& list_;
    TextFile file_;
    Text name_;
    ui::EditorFor<longest_note> editor_;
    bool changed_ = false;
};

class ListScreen final : public app::Screen {
public:
    using Screen::Screen;

    app::Commands commands() const override { return list_items; }
    app::Actions actions() const override { return app::buttons_for(list_items); }
    void indicate(ui::Indicators& indicators) const override { indicators.detail = R"(C:\Documents)"; }
    app::Refusal refusal(const app::Command& command) const override {
        return names_.empty() && (command == open_note || command == delete_note) ? "There are no notes yet"
                                                                                  : nullptr;
    }

    void enter() override {
        names_.clear();
        mkdir(folder.c_str(), 0777);
        if (DIR* const entries = opendir(folder.c_str())) {
            while (const dirent* const entry = readdir(entries)) {
                if (entry->d_type != DT_DIR && is_text_name(entry->d_name)) {
                    names_.emplace_back(entry->d_name);
                }
            }
            closedir(entries);
        } else {
            app().alert("Cannot list the notes", reason_for(errno));
        }
        std::sort(names_.begin(), names_.end(),
                  [](const auto& a, const auto& b) { return strcasecmp(a.c_str(), b.c_str()) < 0; });
    }

    void run(const app::Command& command) override {
        if (command == new_note) {
            dialog_.open("New note", create).text("Name", new_name_ = {});
        } else if (command == create) {
            create_and_open(std::string(new_name_));
        } else if (command == open_note) {
            note_.open(chosen());
        } else if (command == delete_note) {
            app().ask(
                {"Delete", Text("Delete {} for good?", {Text::shortened(chosen(), 100)}), &really_delete});
        } else if (std::remove((folder + chosen()).c_str()) == 0) {
            enter();
        } else {
            app().alert("Not deleted", reason_for(errno));
        }
    }

    void handle_key(Key key) override { list_.handle_key(key); }
    bool handle_gesture(const ui::Gesture& gesture) override {
        if (list_.handle_gesture(gesture)) {
            app().run(open_note);
        }
        return false;
    }

    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        list_.draw(scene, layout.view.inset(2, 2), static_cast<int>(names_.size()),
                   [this](int index) { return Text::shortened(names_[index]); });
        if (names_.empty()) {
            scene.text(layout.view, "There are no notes yet. Choose New.", ui::fonts::body, ui::theme::ink,
                       ui::Align::centre);
        }
    }

private:
    const std::string& chosen() const { return names_[list_.selected()]; }

    /// A name that is taken opens that note.
    void create_and_open(std::string name) {
        name = is_text_name(name) ? name : (name.empty() ? "Note" : name) + ".txt";
        std::FILE* const file = name.find_first_of("/\\") == std::string::npos
                                    ? std::fopen((folder + name).c_str(), "ab")
                                    : (errno = EINVAL, nullptr);
        if (file == nullptr) {
            app().alert("Not made", reason_for(errno));
            return;
        }
        std::fclose(file);
        enter();
        list_.select(static_cast<int>(std::find(names_.begin(), names_.end(), name) - names_.begin()));
        note_.open(name);
    }

    std::vector<std::string> names_;
    ui::List list_;
    NoteScreen note_{app(), *this};
    app::Dialog dialog_{app()};
    Text new_name_;
};

void clamshell::program_main(Host& host) {
    app::run<ListScreen>(host);
}
