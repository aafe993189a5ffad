#include "pictures.hpp"

#include <gmock/gmock.h>
#include <png.h>

#include "assets/baker/png_source.hpp"
#include "assets/baker/program_art.hpp"
#include "core/ui/mix.hpp"
#include "tests/assets/paper.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::art {
namespace {

const std::filesystem::path png_folder = CLAMSHELL_SOURCE_DIR "/tests/assets/pictures";

struct PngKind {
    int type;
    int depth;
    bool interlaced = false;
};

/// Of 0 to 15, in the steps that the depth allows.
int level_at(int x, int y, int depth) {
    const int most = (1 << std::min(depth, 4)) - 1;
    return (x + 3 * y) % (most + 1) * 15 / most;
}

/// Level 0 is transparent. The others are greys, or else have that much red and the rest of 15 in blue.
std::vector<png_byte> row_of_sample(int width, int y, PngKind kind) {
    const int most = (1 << std::min(kind.depth, 4)) - 1;
    const bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
    std::vector<png_byte> row;
    const auto put = [&](int value) {
        row.insert(row.end(), kind.depth == 16 ? 2 : 1, static_cast<png_byte>(value));
    };
    for (int x = 0; x < width; ++x) {
        const int level = level_at(x, y, kind.depth);
        put(indexed || kind.depth < 8 ? level * most / 15 : level * 17);
        if (!indexed && (kind.type & PNG_COLOR_MASK_COLOR) != 0) {
            put(0);
            put(255 - level * 17);
        }
        if ((kind.type & PNG_COLOR_MASK_ALPHA) != 0) {
            put(level == 0 ? 100 : 200);
        }
    }
    return row;
}

void write_sample(const std::filesystem::path& file, Size size, PngKind kind) {
    std::FILE* stream = std::fopen(file.c_str(), "wb");
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(writer);
    png_init_io(writer, stream);
    png_set_IHDR(writer, info, size.width, size.height, kind.depth, kind.type, kind.interlaced ? 1 : 0, 0, 0);
    const int most = (1 << std::min(kind.depth, 4)) - 1;
    const bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
    if (indexed) {
        std::vector<png_color> palette;
        for (int red = 0; red <= 255; red += 255 / most) {
            palette.push_back({static_cast<png_byte>(red), 0, static_cast<png_byte>(255 - red)});
        }
        png_set_PLTE(writer, info, palette.data(), most + 1);
    }
    const png_byte clear = 0;
    const png_color_16 key{0, 0, 0, static_cast<png_uint_16>((1 << kind.depth) - 1), 0};
    if ((kind.type & PNG_COLOR_MASK_ALPHA) == 0) {
        png_set_tRNS(writer, info, &clear, 1, indexed ? nullptr : &key);
    }
    png_write_info(writer, info);
    png_set_packing(writer);
    for (int rows = png_set_interlace_handling(writer) * size.height, y = 0; y < rows; ++y) {
        png_write_row(writer, row_of_sample(size.width, y % size.height, kind).data());
    }
    png_write_end(writer, nullptr);
    png_destroy_write_struct(&writer, &info);
    std::fclose(stream);
}

std::vector<std::optional<Colour>> pixels_of_sample(Size size, PngKind kind) {
    std::vector<std::optional<Colour>> pixels;
    for (int at = 0; at < size.width * size.height; ++at) {
        const int level = level_at(at % size.width, at / size.width, kind.depth);
        const int colour =
            (kind.type & PNG_COLOR_MASK_COLOR) != 0 ? level << 8 | (15 - level) : level * 0x111;
        pixels.push_back(level == 0 ? std::nullopt : std::optional(static_cast<Colour>(colour)));
    }
    return pixels;
}

TEST(Png, IsReadInEveryFormThatTheStandardHas) {
    const test::ScratchFolder folder;
    const std::map<int, std::vector<int>> depths{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                 {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                 {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                 {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                 {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    for (const auto& [type, list] : depths) {
        for (const int depth : list) {
            for (const bool interlaced : {false, true}) {
                write_sample(folder / "a.png", {19, 11}, {type, depth, interlaced});
                SCOPED_TRACE(testing::Message()
                             << "type " << type << ", depth " << depth << ", interlaced " << interlaced);
                const auto expected = pixels_of_sample({19, 11}, {type, depth});
                EXPECT_EQ(read_png(folder / "a.png").pixels, expected);
                EXPECT_EQ(read_icon(folder / "a.png", std::array{IconSize{"", {19, 11}}}).front().pixels,
                          expected);
            }
        }
    }
}

TEST(Icon, IsRefusedIfItShowsNothing) {
    const test::ScratchFolder folder;
    std::string sheet = "draw small\n";
    for (int y = 0; y < small_icon.size.height; ++y) {
        sheet += std::string(small_icon.size.width, '.') + '\n';
    }
    test::write_file(folder / "blank.txt", sheet);
    for (const std::filesystem::path& file : {png_folder / "nothing.png", folder / "blank.txt"}) {
        EXPECT_THAT([&] { bake_program_art(folder / "out", "A", file, {}); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::HasSubstr(file.string() + " shows nothing at 25 by 20 pixels")));
    }
}

void expect_shown_as(const ui::Picture& picture, const Drawing& drawing, PixelFormat format, int scale,
                     bool faded) {
    const Point corner{-3, -1};
    test::Paper paper({drawing.size.width * scale - 4, drawing.size.height * scale - 2}, format);
    test::Paper expected = paper;
    ui::Canvas canvas = paper.canvas();
    canvas.set_faded(faded);
    canvas.picture(corner, picture, scale);
    for (int y = 0; y < paper.size().height; ++y) {
        for (int x = 0; x < paper.size().width; ++x) {
            if (const auto colour = drawing.at((x - corner.x) / scale, (y - corner.y) / scale)) {
                expected.at(x, y) = to_pixel(faded ? ui::washed_out(*colour) : *colour, format);
            }
        }
    }
    EXPECT_TRUE(paper == expected) << picture.name << " at scale " << scale;
}

TEST(ProgramArt, ShowsAsItsFilesInEveryFormat) {
    EXPECT_EQ(pictures::red_ball.raster, nullptr);
    EXPECT_NE(pictures::rainbow.raster, nullptr);
    for (const PixelFormat format : test::every_format) {
        for (const int scale : {1, 2, 3}) {
            for (const bool faded : {false, true}) {
                expect_shown_as(pictures::red_ball, read_png(png_folder / "red-ball.png"), format, scale,
                                faded);
                expect_shown_as(pictures::rainbow, read_png(png_folder / "rainbow.png"), format, scale,
                                faded);
                expect_shown_as(pictures::nothing, read_png(png_folder / "nothing.png"), format, scale,
                                faded);
            }
        }
    }
}

TEST(ProgramArt, HasABadgeOfItsNameAndItsSmallIcon) {
    EXPECT_STREQ(ui::program_badge.name, "Gallery");
    test::Paper badge({30, 30});
    test::Paper icon({30, 30});
    badge.canvas().picture({}, ui::program_badge.icon);
    icon.canvas().picture({}, ui::app_icon_small);
    EXPECT_TRUE(badge == icon);
}

TEST(ProgramArt, NamesTheFileThatItCannotUseAndTheCause) {
    const test::ScratchFolder folder;
    const std::string ball = test::read_file(png_folder / "red-ball.png");
    for (const char* name : {"a-b.png", "a_b.png", "2up.png", "café.png", "new.png"}) {
        test::write_file(folder / name, ball);
    }
    test::write_file(folder / "text.png", "This is no picture.");
    test::write_file(folder / "cut.png", ball.substr(0, ball.size() - 30));
    write_sample(folder / "wide.png", {4097, 1}, {PNG_COLOR_TYPE_GRAY, 1});
    write_sample(folder / "huge.png", {1025, 1024}, {PNG_COLOR_TYPE_GRAY, 1});
    const std::map<std::string, std::string> causes{{"a_b.png", "would both be pictures::a_b"},
                                                    {"2up.png", "start with a letter"},
                                                    {"café.png", "use only A-Z"},
                                                    {"new.png", "it is a keyword"},
                                                    {"gone.png", "No such file"},
                                                    {"text.png", "Not a PNG file"},
                                                    {"cut.png", "it ends too soon"},
                                                    {"wide.png", "at most 4096 by 4096"},
                                                    {"huge.png", "a picture may have 1048576"}};
    for (const auto& cause : causes) {
        const auto bake = [&] {
            bake_program_art(folder / "out", "A", folder / "a-b.png",
                             {folder / "a-b.png", folder / cause.first});
        };
        EXPECT_THAT(bake, testing::ThrowsMessage<std::runtime_error>(testing::AllOf(
                              testing::HasSubstr(cause.first), testing::HasSubstr(cause.second))));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

}  // namespace
}  // namespace clamshell::art
