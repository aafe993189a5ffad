#include "tests/support/app/fit.hpp"

#include <memory>

#include "core/frames/frames.hpp"
#include "core/ui/left_out.hpp"

namespace clamshell::test {
namespace {

using namespace ui;
using Shapes = std::span<const Scene::Shape>;

/// Passes all on to a frame, and notes where the inside of a dialog is.
class WatchedFrame final : public Frame {
public:
    explicit WatchedFrame(const Frame& frame) : frame_(frame) {}

    Rect view(Size screen) const override { return frame_.view(screen); }
    Sizes sizes() const override { return frame_.sizes(); }
    Size dialog_room(Size screen) const override { return frame_.dialog_room(screen); }
    Rect draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const override {
        return frame_.draw_surround(scene, layout, indicators);
    }
    Rect draw_dialog(Scene& scene, const Layout& layout, std::string_view title, Size size) const override {
        inside = frame_.draw_dialog(scene, layout, title, size);
        shapes_before = scene.shapes().size();
        return inside;
    }
    void draw_field(Scene& scene, const FieldLook& field) const override { frame_.draw_field(scene, field); }
    void draw_menu(Scene& scene, const Layout& layout, const Menu& menu) const override {
        frame_.draw_menu(scene, layout, menu);
    }
    void draw_foreground(Scene& scene, const Layout& layout) const override {
        frame_.draw_foreground(scene, layout);
    }
    Habits habits() const override { return frame_.habits(); }

    mutable Rect inside;
    mutable std::size_t shapes_before = 0;

private:
    const Frame& frame_;
};

/// For a text, what its letters cover.
Rect ink_of(const Scene& scene, const Scene::Shape& shape) {
    if (shape.kind != Scene::Kind::text || is_left_out(shape)) {
        return shape.area;
    }
    const std::string_view text = scene.text_of(shape);
    const int width = shape.font().width(text);
    const int spare = shape.area.width() - width;
    const int indent = std::array{0, (spare + 1) / 2, spare}.at(static_cast<std::size_t>(shape.align));
    const bool descends = text.find_first_of("gjpqy") != std::string_view::npos;
    return Rect::at({shape.area.left + indent, shape.area.top},
                    {width, shape.font().cap_height + (descends ? shape.font().descent : 0)});
}

Rect visible_ink_of(const Scene& scene, const Scene::Shape& shape) {
    return shape.scrolls ? ink_of(scene, shape).clipped_to(scene.window()) : ink_of(scene, shape);
}

std::string name_of(const Scene& scene, const Scene::Shape& shape) {
    if (shape.kind == Scene::Kind::text) {
        return '"' + std::string(scene.text_of(shape)) + '"';
    }
    return "a shape at " + std::to_string(shape.area.left) + "," + std::to_string(shape.area.top);
}

void find_strays(const Scene& scene, Shapes shapes, const Rect& room, std::vector<std::string>& found) {
    for (const Scene::Shape& shape : shapes) {
        if (const Rect ink = visible_ink_of(scene, shape); !ink.empty() && !room.contains(ink)) {
            found.push_back(name_of(scene, shape) + " is outside its room");
        }
    }
}

// A text that is wholly under a later fill or box is meant to be hidden. So is any under the result of Pairs.
void find_collisions(const Scene& scene, Shapes shapes, std::vector<std::string>& found) {
    std::vector<Rect> inks;
    for (const Scene::Shape& shape : shapes) {
        inks.push_back(visible_ink_of(scene, shape));
    }
    for (std::size_t under = 0; under < shapes.size(); ++under) {
        if (shapes[under].kind != Scene::Kind::text || inks[under].empty()) {
            continue;
        }
        for (std::size_t over = under + 1; over < shapes.size(); ++over) {
            if (!inks[over].empty() && inks[over].overlaps(inks[under])) {
                const bool hides =
                    inks[over].contains(inks[under]) || inks[over] == scene.area_of({Target::Zone::view, -1});
                if (shapes[over].kind > Scene::Kind::box || !hides) {
                    found.push_back(name_of(scene, shapes[over]) + " runs into " +
                                    name_of(scene, shapes[under]));
                }
                break;
            }
        }
    }
}

}  // namespace

std::vector<std::string> misfits(const shell::App& app, const Device& device) {
    const WatchedFrame frame(frames::frame_for(device.frame));
    const Layout layout{frame,
                        device,
                        frame.view(device.screen),
                        looks_of(app.top(), device),
                        looks_of(app.screen(), device),
                        {},
                        {},
                        0,
                        false,
                        app.badge()};
    const auto scene = std::make_unique<Scene>();
    scene->intend_for(device);
    std::vector<std::string> found;
    for (const Scene::Shape& shape : app.scene().foreground()) {
        if (is_left_out(shape)) {
            found.push_back(name_of(app.scene(), shape) + " is left out for lack of room");
        }
    }
    for (const Scene::Shape& shape : device.touch() ? app.scene().shapes() : Shapes{}) {
        for (const char* word :
             {"Ctrl", "then Enter", "Enter sets", "Esc", "Press", "Exit", "Type ", "type ", "S checks"}) {
            if (shape.kind == Scene::Kind::text &&
                app.scene().text_of(shape).find(word) != std::string_view::npos) {
                found.push_back(name_of(app.scene(), shape) + " is not for a finger");
            }
        }
    }
    if (const app::View* overlay = app.overlay()) {
        overlay->draw(*scene, layout);
        if (!frame.inside.empty()) {
            // Both frames leave at least this margin around the inside.
            const Rect room = frame.inside.inset(device.screen.width < 600 ? -4 : -8, -2);
            find_strays(*scene, scene->shapes().subspan(frame.shapes_before), room, found);
        }
        find_collisions(*scene, scene->shapes(), found);
        return found;
    }
    app.screen().draw(*scene, layout);
    find_strays(*scene, scene->shapes(), layout.view, found);
    // A message lies over the screen, whatever is there.
    const bool plain = app.message().empty() && app.notice().empty();
    find_collisions(plain ? app.scene() : *scene, (plain ? app.scene() : *scene).shapes(), found);
    return found;
}

}  // namespace clamshell::test
