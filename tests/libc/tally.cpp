// A program with a screen of its own that uses the heap and the libraries, as a page can too.
#include <cassert>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "core/app/app.hpp"

extern "C" int describe_root(char* into, std::size_t room, double number);

using namespace clamshell;

namespace {

struct Farewell {
    ~Farewell() { std::printf("Goodbye\n"); }
} const farewell;

class Tally final : public app::Screen {
public:
    using Screen::Screen;

    void handle_key(Key key) override {
        // Enough to make a page's memory grow.
        lists_["key " + std::to_string(printable_of(key))].resize(30'000, std::time(nullptr) > 0 ? 1 : 0);
        assert(dynamic_cast<Tally*>(&app().screen()) == this);
        std::ostringstream text;
        std::array<char, 40> root{};
        describe_root(root.data(), root.size(), static_cast<double>(lists_.size()));
        text << lists_.begin()->first << ", " << lists_.begin()->second.back() << ", " << root.data();
        summary_ = text.str();
        std::puts(summary_.c_str());
    }

    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        scene.text(layout.view, summary_, ui::fonts::body);
    }
    void describe(app::Description& out) const override { out.text("summary", summary_); }

private:
    std::map<std::string, std::vector<int>> lists_;
    std::string summary_;
};

}  // namespace

void clamshell::program_main(Host& host) {
    app::run<Tally>(host);
}
