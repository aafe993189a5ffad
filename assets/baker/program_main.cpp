// Turns a program's icon and PNG files into C++. See cmake/pictures.cmake.

#include <iostream>

#include "assets/baker/program_art.hpp"

int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: clamshell-bake-program OUTPUT_FOLDER NAME ICON [PICTURE.png...]\n";
        return 2;
    }
    try {
        clamshell::art::bake_program_art(argv[1], argv[2], argv[3], {argv + 4, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "Cannot bake the pictures of " << argv[2] << ": " << error.what() << '\n';
        return 1;
    }
}
