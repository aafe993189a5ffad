#include "tests/support/app/rig.hpp"

#include <utility>

#include <sstream>

#include "core/ui/left_out.hpp"
#include "tests/support/app/require.hpp"

namespace clamshell::test {

void Rig::start_with(const Start& start, std::uint32_t seed) {
    seed_ = seed;
    app_ = make_app_(start.own_seed ? shell::Launch{} : static_cast<const shell::Launch&>(start));
    start_program(*app_);
    running_ = true;
    if (start.own_seed) {
        const shell::GameId id{start.game, *start.setup, *start.own_seed};
        app_->dealer().deal({id});
        app_->launch({id.game});
        app_->settle();
        app_->draw();
    }
    finish(all_slices);
}

void Rig::send(const Event& event, int slices) {
    pending_ = event;
    painted_ = 0;
    serve();
    finish(slices);
}

void Rig::press(Key key, int times) {
    for (int time = 0; time < times; ++time) {
        send(Event::press(strike(key)));
    }
}

void Rig::type(std::string_view text) {
    for (const char character : text) {
        press(character == '\n' ? Key::enter : key_for(character));
    }
}

void Rig::tap(std::string_view text) {
    const std::optional<Rect> area = find(text);
    require(area.has_value(), "The screen does not show ", text);
    tap(area->centre());
}

void Rig::wait(Milliseconds duration) {
    const Instant end = now_ + duration;
    for (auto due = time_until_due(); running_ && due && *due <= end - now_; due = time_until_due()) {
        serve();
        while (next_frame()) {
        }
    }
    now_ = end;
    finish(0);
}

Point Rig::spot(int index) const {
    for (int y = 0; y < device_.screen.height; y += 4) {
        for (int x = 0; x < device_.screen.width; x += 4) {
            if (app_->scene().target_at({x, y}) == ui::Target{ui::Target::Zone::view, index}) {
                return {x, y};
            }
        }
    }
    throw std::logic_error("The screen has no hotspot " + std::to_string(index));
}

Point Rig::button(std::string_view name) const {
    const std::string list = hotspots();
    const std::size_t found = list.find("{\"name\":\"" + std::string(name));
    require(found != std::string::npos, "The screen has no button ", name);
    std::istringstream area(list.substr(list.find('[', found)));
    Point corner;
    Size size;
    char mark = 0;
    area >> mark >> corner.x >> mark >> corner.y >> mark >> size.width >> mark >> size.height;
    return Rect::at(corner, size).centre();
}

void Rig::become(const sim::DeviceProfile& device) {
    device_ = device;
    screen_ = display_ = sim::FrameBuffer(device);
    app_->change_device();
    finish(0);
}

std::string_view Rig::screen() const {
    const shell::Game* open = app_->open_game();
    return open != nullptr ? open->info().name : "home";
}

sim::Bytes Rig::save_bytes() const {
    return saved_by(*app_);
}

std::string Rig::told_by(Report what) const {
    std::vector<char> room(shell::Description::most_bytes);
    return std::string(app_->report(what, room));
}

std::string_view Rig::dialog() const {
    const app::View* overlay = app_->overlay();
    return overlay != nullptr ? overlay->title() : "";
}

std::optional<Event> Rig::get_event(std::optional<Milliseconds> timeout) {
    if (!pending_) {
        now_ = now_ + timeout.value();
    }
    return std::exchange(pending_, std::nullopt);
}

void Rig::end_paint(std::span<const Rect> changed) {
    for (const Rect& area : changed) {
        require(!area.empty() && screen_.surface().bounds().contains(area),
                "A changed rectangle is empty or off the screen");
        painted_ += area.width() * area.height();
    }
    display_.copy_from(screen_.surface(), changed);
}

void Rig::serve() {
    if (running_ && !serve_event(*this, *app_)) {
        running_ = false;
        finish_program(*app_);
    }
}

bool Rig::next_frame() {
    if (!running_ || !app_->in_motion()) {
        return false;
    }
    check_scene(app_->scene(), display_.surface());
    serve();
    return true;
}

void Rig::finish(int slices) {
    while (!holds_motion && next_frame()) {
    }
    for (; running_ && slices > 0 && time_until_due() == 0; --slices) {
        serve();
    }
    check_scene(app_->scene(), display_.surface());
    check_state(*app_, *spare_);
    if (const auto& stored = (shared_disk != nullptr ? *shared_disk : disk).save; stored && app_->saving()) {
        check_stored(*stored, *spare_);
    }
}

std::optional<Rect> Rig::find(std::string_view text) const {
    std::optional<Rect> found;
    for (const ui::Scene::Shape& shape : app_->scene().foreground()) {
        if (shape.kind == ui::Scene::Kind::text && !ui::is_left_out(shape) &&
            app_->scene().text_of(shape) == text) {
            found = shape.area;
        }
    }
    return found;
}

}  // namespace clamshell::test
