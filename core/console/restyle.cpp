#include "core/console/restyle.hpp"

#include "core/console/colours.hpp"

namespace clamshell::console {
namespace {

void apply_code(Style& style, int code) {
    const int tens = code / 10;
    const int units = code % 10;
    if (code == 0) {
        style = {};
    } else if (code == 1 || code == 22) {
        style.bold = code == 1;
    } else if (code == 4 || code == 24) {
        style.underlined = code == 4;
    } else if (code == 7 || code == 27) {
        style.reversed = code == 7;
    } else if (tens == 3 || tens == 4) {
        (tens == 3 ? style.ink : style.paper) = units < 8 ? hue_numbered(units) : Hue::usual;
    } else if ((tens == 9 || tens == 10) && units < 8) {
        (tens == 9 ? style.ink : style.paper) = hue_numbered(8 + units);
    }
}

/// Reads the `5;N` or `2;R;G;B` at `at`, which has `parts` numbers if colons join them. Gives how many it
/// took.
int read_hue(const Parameters& codes, int at, int parts, Hue& hue) {
    const auto channel = [&codes](int index) { return std::min(codes[index], 255); };
    if (codes[at] == 5) {
        hue = hue_near(channel(at + 1));
        return 2;
    }
    if (codes[at] == 2) {
        const int red = at + (parts > 4 ? 2 : 1);  // The long form names a colour space first.
        hue = hue_near(channel(red), channel(red + 1), channel(red + 2));
        return 4;
    }
    return 1;
}

}  // namespace

Style restyled(Style style, const Parameters& codes) {
    for (int index = 0; index < codes.size();) {
        const int code = codes[index++];
        int parts = 0;
        while (codes.is_part(index + parts)) {
            ++parts;
        }
        if (code == 38 || code == 48 || code == 58) {
            Hue of_underline{};
            const int taken = read_hue(codes, index, parts,
                                       code == 38   ? style.ink
                                       : code == 48 ? style.paper
                                                    : of_underline);
            parts = parts > 0 ? parts : taken;
        } else if (code == 4 && parts > 0) {
            style.underlined = codes[index] != 0;
        } else {
            apply_code(style, code);
        }
        index += parts;
    }
    return style;
}

}  // namespace clamshell::console
