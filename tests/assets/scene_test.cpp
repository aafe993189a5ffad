#include "core/ui/scene.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <random>

#include "core/ui/paragraph.hpp"
#include "tests/assets/paper.hpp"

namespace clamshell::ui {
namespace {

class SceneOnPaper : public testing::Test {
protected:
    test::Paper painted(Size size, PixelFormat format = PixelFormat::rgb444) const {
        test::Paper paper(size, format);
        Canvas canvas = paper.canvas();
        scene->paint(canvas, Rect::at({}, size));
        return paper;
    }

    int up_to(int most) { return static_cast<int>(random_() % (most + 1)); }

    void scribble_on(AnyBitmap& bitmap, Canvas& canvas) {
        const Point corner{up_to(60) - 10, up_to(40) - 10};
        const Rect square = Rect::at(corner, {15, 15});
        const auto colour = static_cast<Colour>(up_to(0xFFF));
        const std::vector<std::function<void()>> strokes{
            [&] { bitmap.set(corner, colour); },
            [&] { canvas.fill(square, colour); },
            [&] { canvas.box(square, colour, theme::ink); },
            [&] { canvas.ball(square, colour, theme::paper); },
            [&] { canvas.token(square, Outline::roof, colour, theme::ink); },
            [&] { canvas.text(corner, "Égy", fonts::body, colour); },
            [&] { canvas.glyph(corner, 'g', fonts::small, colour, 2); },
            [&] { canvas.picture(corner, card_pictures[up_to(25)]); },
            [&] { canvas.raster(square, Bitmap<2, 2>(colour).raster()); }};
        strokes[up_to(8)]();
    }

    std::unique_ptr<Scene> scene = std::make_unique<Scene>();

private:
    std::mt19937 random_{27};
};

TEST_F(SceneOnPaper, ShowsABitmapFromAnyPixelAndRepeatsIt) {
    Bitmap<53, 5> bitmap;
    for (int at = 0; at < 53 * 5; ++at) {
        bitmap.set({at % 53, at / 53}, static_cast<Colour>(at * 15));
    }
    EXPECT_EQ(bitmap.at({1, 1}), Colour{54 * 15});
    EXPECT_EQ(bitmap.at({53, 0}), Colour{});
    for (int round = 0; round < 500; ++round) {
        const PixelFormat format = test::every_format[round % 5];
        const Rect area = Rect::at({up_to(9) - 4, up_to(4) - 2}, {up_to(130), up_to(12)});
        const Point from{up_to(200) - 100, up_to(20) - 10};
        scene->clear();
        scene->bitmap(area, bitmap, from);
        test::Paper expected({120, 10}, format);
        for (int at = 0; at < 120 * 10; ++at) {
            if (const Point to{at % 120, at / 120}; area.contains(to)) {
                const Point source{(to.x - area.left + from.x + 530) % 53,
                                   (to.y - area.top + from.y + 50) % 5};
                expected.at(to.x, to.y) = to_pixel(bitmap.at(source), format);
            }
        }
        ASSERT_TRUE(painted({120, 10}, format) == expected) << "round " << round;
    }
}

TEST_F(SceneOnPaper, FindsAllThatWasDrawnOnABitmap) {
    constexpr Size size{90, 60};
    Bitmap<51, 33> bitmap;
    Canvas& kept = bitmap.canvas();
    auto before = std::make_unique<Scene>();
    test::Paper screen(size);
    Canvas canvas = screen.canvas();
    for (int round = 0; round < 1000; ++round) {
        std::swap(scene, before);
        scene->clear();
        scene->fill(Rect::at({}, size), theme::paper);
        scene->bitmap({3, 2, 80, 55}, bitmap, {round / 7, -round / 11});
        scene->sprite({round / 5 % 80, 20}, card_pictures[0]);
        scribble_on(bitmap, kept);
        const Damage damage = scene->changes_since(*before);
        scene->mark_painted();
        for (const Rect& area : damage.rects()) {
            scene->paint(canvas, area);
        }
        ASSERT_TRUE(screen == painted(size)) << "round " << round;
        ASSERT_TRUE(scene->changes_since(*scene).rects().empty());
    }
}

TEST_F(SceneOnPaper, ShowsAccentsAboveTheCapitalsAndTextOfAnyLength) {
    for (const std::string& text : {std::string("ÅÉ é"), std::string(300, 'i') + "end"}) {
        scene->clear();
        scene->text({0, 4, 700, 13}, text, fonts::body);
        test::Paper expected({700, 20});
        expected.canvas().text({0, 4}, text, fonts::body, theme::ink);
        EXPECT_TRUE(painted({700, 20}) == expected) << text;
    }
}

TEST_F(SceneOnPaper, HoldsTheLargestScreenFullOfSmallTextAndTiles) {
    for (int y = 0; y < 480; y += 9) {
        scene->text({0, y, 640, y + 7}, std::string(320, 'i'), fonts::small);
    }
    for (int index = 0; index < 40 * 30 + 500; ++index) {
        scene->sprite({index % 40 * 16, index / 40 * 16}, card_pictures[0]);
    }
    EXPECT_EQ(scene->shapes().size(), 54U + 1700U);
}

TEST_F(SceneOnPaper, StopsAtEachLimitAndNamesIt) {
    scene->text({}, std::string(Scene::most_text_bytes, 'a'), fonts::small);
    EXPECT_DEATH(scene->text({}, "a", fonts::small), "24576 scene text bytes");
    for (int count = 1; count < Scene::most_shapes; ++count) {
        scene->fill({}, theme::ink);
    }
    EXPECT_DEATH(scene->fill({}, theme::ink), "2048 scene shapes");
    for (int count = 0; count < Scene::most_hotspots; ++count) {
        scene->hotspot({}, count);
    }
    EXPECT_DEATH(scene->hotspot({}, 0), "512 scene hotspots");
}

TEST_F(SceneOnPaper, CentresEveryLineOfALongParagraph) {
    draw_paragraph(*scene, {0, 0, 8, 209}, "a b c d e f g h k", fonts::body);
    ASSERT_EQ(scene->shapes().size(), 9U);
    EXPECT_EQ(scene->text_of(scene->shapes()[8]), "k");
    EXPECT_EQ(scene->shapes()[4].area.top, 100);
}

}  // namespace
}  // namespace clamshell::ui
