#pragma once

#include <optional>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/base/text.hpp"
#include "core/ui/editor.hpp"
#include "core/ui/frame.hpp"
#include "platform/keys.hpp"

namespace clamshell::ui {

/// A column of labelled choices. Up and Down move between them, and Left and Right change one.
class Form {
public:
    static constexpr int most_fields = 8;

    void clear();
    void add_number(const char* label, int value, int least, int most);
    void add_choice(const char* label, int value, std::span<const char* const> names);
    /// One line, of at most `Text::capacity` bytes.
    void add_text(const char* label, Editor& editor);

    int value(int field) const { return fields_[field].value; }
    Text text(int field) const { return fields_[field].text(); }
    void set(int field, int value) { fields_[field].value = value; }
    int focus() const { return focus_; }
    bool typing() const { return fields_[focus_].editor != nullptr; }
    /// The field with the focus, in words.
    Text focus_text() const;

    // Each of these returns whether it set the field that has the focus.
    bool handle_key(Key key);
    bool handle_tap(int index);
    /// Places the cursor in a line of text.
    bool handle_gesture(const Gesture& gesture);

    /// What a tap on a hotspot does.
    Text name_of(int spot) const;

    /// The lines close up, as far as they can, to fit a height of `room`.
    Size size(const Layout& layout, int room = INT16_MAX) const;
    void draw(Scene& scene, const Layout& layout, Rect area) const;

private:
    struct Field {
        const char* label = "";
        int value = 0;
        int least = 0;
        int most = 0;
        const char* const* names = nullptr;  ///< Null for a number.
        Editor* editor = nullptr;

        Text text() const;
    };

    bool step(int by);
    bool type(int digit);

    FixedVector<Field, most_fields> fields_;
    int focus_ = 0;
    int typed_ = 0;  ///< The digits just typed, which the next may follow.
};

}  // namespace clamshell::ui
