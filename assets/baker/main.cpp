// Turns the text sources in assets/ into the constant tables that core/ui/assets.hpp declares.

#include <iostream>
#include <sstream>

#include "assets/baker/font_source.hpp"
#include "assets/baker/tables.hpp"

namespace clamshell::art {
namespace {

namespace fs = std::filesystem;

void write_font(std::ostream& out, const std::string& name, const Typeface& face) {
    std::vector<std::size_t> starts{0};
    std::vector<ui::Font::Column> columns;
    for (const auto& glyph : face.glyphs) {
        columns.insert(columns.end(), glyph.begin(), glyph.end());
        starts.push_back(columns.size());
    }
    write_table(out, "std::uint16_t " + name + "_starts", starts);
    write_table(out, "Font::Column " + name + "_columns", columns);
    out << "constinit const Font fonts::" << name << '{' << face.ascent << ", " << face.cap_height << ", "
        << face.descent << ", " << face.gap << ", " << name << "_starts, " << name << "_columns};\n\n";
}

void write_cards(std::ostream& out, const fs::path& file) {
    const std::vector<Drawing> cards = read_drawings(file);
    if (cards.size() != std::tuple_size_v<decltype(ui::card_pictures)>) {
        throw std::runtime_error(file.string() + ": expected 26 cards, not " + std::to_string(cards.size()));
    }
    std::string pictures;
    for (const Drawing& card : cards) {
        if (card.size != Size{16, 16} ||
            card.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
            throw std::runtime_error(file.string() + ": " + card.name +
                                     " must be 16 by 16, with a name in lower-case letters");
        }
        pictures += "\n    " + write_picture(out, "card_" + card.name, card) + ",";
    }
    out << "constinit const std::array<Picture, 26> card_pictures{{" << pictures << "}};\n\n";
}

void write_symbols(std::ostream& out, const fs::path& file) {
    const std::vector<Drawing> symbols = read_drawings(file);
    std::string pictures;
    for (const Drawing& symbol : symbols) {
        pictures += "\n    " + write_picture(out, "symbol_" + symbol.name, symbol) + ",";
    }
    out << "constinit const std::array<Picture, " << symbols.size() << "> symbol_pictures{{" << pictures
        << "}};\n\n";
}

void write_icon(std::ostream& out, const std::string& symbol, const Drawing& drawing) {
    const std::string picture = write_picture(out, symbol, drawing);
    out << "extern constinit const Picture " << symbol << picture << ";\n\n";
}

void write_source(const fs::path& file, const std::ostringstream& definitions) {
    write_baked(file, "#include \"core/ui/assets.hpp\"\n\nnamespace clamshell::ui {\n\n" + definitions.str() +
                          "}  // namespace clamshell::ui\n");
}

void bake_console_font(const fs::path& fonts, const fs::path& file) {
    std::ostringstream out;
    out << "#include \"core/console/font.hpp\"\n\n";
    write_table(out, "std::uint8_t rows",
                read_console_font(fonts / "console.txt", fonts / "console_graphics.txt"));
    out << "constinit const std::uint8_t* const clamshell::console::glyph_rows = rows;\n";
    write_baked(file, out.str());
}

void bake(const fs::path& sources, const fs::path& baked) {
    const std::vector<Drawing> icons = read_drawings(sources / "icons.txt");
    std::ostringstream core;
    for (const std::string name : {"small", "body", "bold", "large"}) {
        write_font(core, name, read_typeface(sources / "fonts" / (name + ".txt")));
    }
    write_cards(core, sources / "cards.txt");
    write_symbols(core, sources / "symbols.txt");
    write_icon(core, "app_icon_small", find_drawing(icons, "small"));
    std::ostringstream desktop;
    write_icon(desktop, "desktop_icon", find_drawing(icons, "desktop"));

    write_source(baked / "core_art.cpp", core);
    write_source(baked / "desktop_art.cpp", desktop);
    bake_console_font(sources / "fonts", baked / "console_art.cpp");
}

}  // namespace
}  // namespace clamshell::art

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: clamshell-bake ASSETS_FOLDER OUTPUT_FOLDER\n";
        return 2;
    }
    try {
        clamshell::art::bake(argv[1], argv[2]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
