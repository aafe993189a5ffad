// A program for measuring the console and looking at it. It prints whatever a typed line asks for.
#include <optional>

#include "core/console/console.hpp"
#include "platform/utf8.hpp"

using namespace clamshell;

namespace {

using console::Console;

constinit std::optional<Console> the_console;
constinit FixedVector<char, 8192> page;

void add(std::string_view text) {
    for (const char byte : text) {
        page.push_back(byte);
    }
}

/// Every cell gets a letter, and `shift` makes it another one.
void make_page(Size cells, int shift, bool coloured) {
    page.clear();
    add("\x1B[H");
    for (int row = 0; row < cells.height; ++row) {
        add(row > 0 ? "\n" : "");
        add(coloured ? Text("\x1B[{}m", {31 + row % 6}) : Text());
        for (int column = 0; column < cells.width; ++column) {
            page.push_back(static_cast<char>('A' + (row + column + shift) % 58));
        }
    }
}

void print_sample(Console& out) {
    out.write("\fThe quick brown fox jumps over the lazy dog. 0O 1lI| (a[i] += b->c * 42) {x; y, z}\n");
    for (int glyph = 0; glyph < console::glyph_count; ++glyph) {
        std::array<char, 3> room{};
        out.write(utf8::encode(console::character_in(glyph), room));
    }
    out.write(
        "\n\x1B[1mBold Mummy wow\x1B[m \x1B[4munderlined\x1B[m \x1B[7mreversed\x1B[m Ça, déjà vu, Ångström, "
        "Über\n");
    for (const int first : {30, 90, 40, 100}) {
        for (int code = first; code < first + 8; ++code) {
            out.write(Text("\x1B[{}m Ab {} \x1B[m", {code, code}));
        }
        out.write("\n");
    }
    out.write("┌─┬─┐╔═╦═╗ ░░▒▒▓▓██\n├─┼─┤╠═╬═╣ ░░▒▒▓▓██\n└─┴─┘╚═╩═╝\n");
}

void print_lines(Console& out, bool flushes) {
    for (int line = 1; line <= 1000; ++line) {
        out.write(Text("Line {} of a thousand, each written by itself\n", {line}));
        if (flushes) {
            out.flush();
        }
    }
}

}  // namespace

void clamshell::program_main(Host& host) {
    Console& out = the_console.emplace(host);
    const Rect area = console::text_area_on(host.device());
    const Size cells{area.width() / console::cell_size.width, area.height() / console::cell_size.height};
    std::array<char, 64> line{};
    // A page is made by one line and printed by the next, so that the printing can be counted by itself.
    for (int count = 0; out.read(line) > 0; ++count) {
        if (line[0] == 'p' || line[0] == 'c') {
            make_page(cells, count, line[0] == 'c');
        } else if (line[0] == 'w') {
            out.write({page.begin(), page.end()});
        } else if (line[0] == 'l' || line[0] == 'f') {
            print_lines(out, line[0] == 'f');
        } else if (line[0] == 's') {
            print_sample(out);
        } else if (line[0] == 'z') {
            out.sleep(300);
            out.write("Awake\n");
        }
    }
    out.finish(3);
}
