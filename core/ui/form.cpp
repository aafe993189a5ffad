#include "core/ui/form.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::ui {
namespace {

constexpr int row_height = 21;
constexpr int lowest_row = 14;
constexpr int label_width = 128;
constexpr int label_height = 14;
constexpr int control_width = 196;
constexpr int arrow_width = 24;

/// The hotspots of one field.
enum Spot : int { less_spot, label_spot, more_spot, spots_per_field };

bool labels_above(const Layout& layout) {
    return layout.room().width < label_width + control_width;
}

}  // namespace

void Form::clear() {
    fields_.clear();
    focus_ = 0;
    typed_ = 0;
}

void Form::add_number(const char* label, int value, int least, int most) {
    fields_.push_back({label, value, least, most});
}

void Form::add_choice(const char* label, int value, std::span<const char* const> names) {
    fields_.push_back({label, value, 0, static_cast<int>(names.size()) - 1, names.data()});
}

void Form::add_text(const char* label, Editor& editor) {
    fields_.push_back({.label = label, .editor = &editor});
}

Text Form::Field::text() const {
    if (editor == nullptr) {
        return names != nullptr ? Text(names[value]) : text_of(value);
    }
    return Text::shortened(editor->text());
}

bool Form::handle_gesture(const Gesture& gesture) {
    Editor* editor = gesture.spot ? fields_[*gesture.spot / spots_per_field].editor : nullptr;
    return editor != nullptr && editor->handle_gesture(gesture);
}

bool Form::handle_key(Key key) {
    if (typing() && key != Key::tab && direction_of(key).y == 0) {
        return fields_[focus_].editor->handle_key(key) == Editor::Outcome::changed;
    }
    if (const std::optional<int> digit = digit_of(key)) {
        return type(*digit);
    }
    const Point arrow = direction_of(key);
    focus_ = wrapped(focus_ + (key == Key::tab ? 1 : arrow.y), 0, fields_.size() - 1);
    return step(key == Key::space ? 1 : arrow.x);
}

bool Form::handle_tap(int index) {
    focus_ = index / spots_per_field;
    return step(index % spots_per_field - label_spot);
}

bool Form::step(int by) {
    Field& field = fields_[focus_];
    field.value = wrapped(field.value + by, field.least, field.most);
    typed_ = 0;
    return by != 0;
}

bool Form::type(int digit) {
    Field& field = fields_[focus_];
    typed_ = typed_ <= (field.most - digit) / 10 && digit <= field.most ? 10 * typed_ + digit : digit;
    const int value = typed_;
    if (field.names != nullptr || value < field.least || value > field.most) {
        return false;
    }
    field.value = value;
    return true;
}

Text Form::focus_text() const {
    const Field& field = fields_[focus_];
    return typing() ? field.text() : Text("{}: {}", {field.label, field.text()});
}

Text Form::name_of(int spot) const {
    const Field& field = fields_[spot / spots_per_field];
    if (field.editor != nullptr) {
        return spot % spots_per_field == label_spot ? field.label : "";
    }
    static constexpr std::array patterns{"Previous {}", "", "Next {}, now {}"};
    return {patterns[spot % spots_per_field], {field.label, field.text()}};
}

Size Form::size(const Layout& layout, int room) const {
    const int least =
        std::max(layout.sizes().target + 2, lowest_row) + (labels_above(layout) ? label_height : 0);
    return {label_width + control_width,
            std::max(std::min(room, fields_.size() * row_height), fields_.size() * least)};
}

void Form::draw(Scene& scene, const Layout& layout, Rect area) const {
    const int height = area.height() / fields_.size();
    const int arrow = std::max(layout.sizes().target + 4, arrow_width);
    for (int index = 0; index < fields_.size(); ++index) {
        const Field& field = fields_[index];
        Rect row = area.cut_top(height).inset(0, height < 18 ? 0 : 1);
        if (index == focus_) {
            scene.focus_on(row);
        }
        const int spot = index * spots_per_field;
        const Text value = field.text();
        const Rect label = labels_above(layout) ? row.cut_top(label_height) : row.cut_left(label_width);
        if (field.editor != nullptr) {
            layout.frame.draw_field(scene, {field.label, {}, index == focus_, label, {}, {}, {}});
            field.editor->draw(scene, row, index == focus_);
            scene.hotspot(label.joined_with(row), spot + label_spot);
            continue;
        }
        const FieldLook look{field.label,          value, index == focus_, label, row.cut_left(arrow),
                             row.cut_right(arrow), row};
        layout.frame.draw_field(scene, look);
        scene.hotspot(label, spot + label_spot);
        scene.hotspot(look.less_area, spot + less_spot);
        scene.hotspot(row.joined_with(look.more_area), spot + more_spot);
    }
}

}  // namespace clamshell::ui
