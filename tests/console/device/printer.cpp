// A program for measuring the console and looking at it. A typed letter asks for a page (p), a coloured one
// (c), one written row by row (r), a thousand lines (l), as many with a flush after each (f), or a sample
// (s).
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

/// Between the two sleeps, the printing is a step of its own.
void print_page(Console& out, bool row_by_row) {
    out.sleep(1);
    const auto part =
        row_by_row ? static_cast<std::size_t>(console::Grid::largest.width) + 1 : page.all().size();
    for (std::string_view rest(page.begin(), page.end()); !rest.empty();) {
        const std::size_t size = std::min(part, rest.size());
        out.write({rest.data(), size});
        rest.remove_prefix(size);
    }
    out.sleep(1);
    out.write("\x1B[m");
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
    for (int count = 0; out.read(line) > 0; ++count) {
        if (line[0] == 'p' || line[0] == 'c' || line[0] == 'r') {
            make_page(cells, count, line[0] == 'c');
            print_page(out, line[0] == 'r');
        } else if (line[0] == 'l' || line[0] == 'f') {
            print_lines(out, line[0] == 'f');
        } else if (line[0] == 's') {
            print_sample(out);
        }
    }
    out.finish(3);
}
