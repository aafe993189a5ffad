#include "assets/baker/program_art.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>

#include "assets/baker/png_source.hpp"
#include "assets/baker/tables.hpp"

namespace clamshell::art {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
    " class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
    " decltype default delete do double dynamic_cast else enum explicit export extern false float for friend"
    " goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
    " protected public register reinterpret_cast requires return short signed sizeof static static_assert"
    " static_cast struct switch template this thread_local throw true try typedef typeid typename union"
    " unsigned using virtual void volatile wchar_t while xor xor_eq ";

std::string identifier_of(const fs::path& file) {
    std::string name = file.stem().string();
    const auto separates = [](char letter) { return letter == '-' || letter == ' ' || letter == '.'; };
    std::ranges::replace_if(name, separates, '_');
    const auto refuse = [&](const std::string& why) {
        return std::runtime_error("rename " + file.string() + ", as pictures::" + name +
                                  " is no name in C++: " + why);
    };
    const auto suits = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    if (std::isalpha(static_cast<unsigned char>(name[0])) == 0 || !std::ranges::all_of(name, suits)) {
        throw refuse("start with a letter, and use only A-Z, a-z, 0-9, - and _");
    }
    if (keywords.find(' ' + name + ' ') != std::string_view::npos) {
        throw refuse("it is a keyword");
    }
    return name;
}

}  // namespace

void bake_program_art(const fs::path& folder, const std::string& name, const fs::path& icon,
                      const std::vector<fs::path>& pngs) {
    std::ostringstream declarations;
    std::ostringstream definitions;
    std::map<std::string, fs::path> files;
    for (const fs::path& file : pngs) {
        const std::string identifier = identifier_of(file);
        if (const auto [first, fresh] = files.emplace(identifier, file); !fresh) {
            throw std::runtime_error(first->second.string() + " and " + file.string() +
                                     " would both be pictures::" + identifier + "; rename or remove one");
        }
        Drawing drawing = read_png(file);
        drawing.name = identifier;
        const std::string picture =
            write_picture(definitions, "picture_" + std::to_string(files.size()), drawing);
        definitions << "constinit const Picture pictures::" << identifier << picture << ";\n\n";
        declarations << "extern const ::clamshell::ui::Picture " << identifier << ";  // "
                     << drawing.size.width << " by " << drawing.size.height << '\n';
    }
    const std::string picture =
        write_picture(definitions, "badge", read_icon(icon, {&small_icon, 1}).front());
    definitions << "static constinit const Picture badge_icon" << picture << ";\n"
                << "static const char badge_name[] = \"" << name << "\";\n"
                << "constinit const Badge clamshell::ui::program_badge{badge_name, badge_icon};\n";

    write_baked(folder / "pictures.hpp",
                "#pragma once\n\n#include \"core/ui/assets.hpp\"\n\nnamespace pictures {\n" +
                    declarations.str() + "}  // namespace pictures\n");
    write_baked(folder / "pictures.cpp",
                "#include \"pictures.hpp\"\n\n#include \"core/ui/raster.hpp\"\n\n"
                "using clamshell::Colour, clamshell::Pixel;\n"
                "using clamshell::ui::Badge, clamshell::ui::Picture, clamshell::ui::Raster;\n\n" +
                    definitions.str());
}

}  // namespace clamshell::art
