#pragma once

#include <array>

#include "platform/event_loop.hpp"
#include "simulator/web/page.hpp"

namespace clamshell::web {

/// The host in a browser. It cannot block, so the page calls the loop's steps itself.
class PageHost final : public Host, private Storage {
public:
    static constexpr int most_pixels = 640 * 480;

    static constexpr bool can_show(Size screen) {
        return screen.width * screen.height <= most_pixels && screen.width % 2 == 0;
    }

    PageHost(const Device& device, std::uint32_t seed) : device_(device), seed_(seed) {}

    void become(const Device& device) { device_ = device; }

    void start(Program& program) {
        program_ = &program;
        start_program(program);
    }
    Program& program() { return *program_; }

    /// No function returns, so later calls stack their frames below these, and a program on the stack lives
    /// on.
    void take_on(Program& program) override {
        start(program);
        page::unwind();
    }

    std::optional<Event> get_event(std::optional<Milliseconds> /*timeout*/) override { return std::nullopt; }
    Instant now() override { return {page::now()}; }
    Date today() override { return {page::today()}; }
    std::uint32_t seed() override { return seed_; }
    Device device() override { return device_; }
    void beep(Tone tone) override { page::beep(tone.hertz, tone.duration); }
    bool reduced_motion() override { return page::reduced_motion(); }

    Surface surface_for(const Rect& /*area*/) override { return screen(); }
    void end_paint(std::span<const Rect> changed) override {
        for (const Rect& area : changed) {
            show(area.clipped_to(screen().bounds()));
        }
    }

    Storage& storage() override { return *this; }

    bool has_clipboard() override { return true; }
    bool must_copy_promptly() override { return true; }
    std::optional<bool> copy(std::string_view text) override {
        page::copy(text.data(), text.size(), false);
        return std::nullopt;
    }
    std::optional<bool> share(std::string_view text) override {
        page::copy(text.data(), text.size(), true);
        return std::nullopt;
    }
    std::string_view paste() override {
        return {pasted_.data(), page::paste(pasted_.data(), pasted_.size())};
    }
    std::string_view link_prefix() override {
        return {prefix_.data(), page::link_prefix(prefix_.data(), prefix_.size())};
    }

private:
    ReadResult read(std::span<std::uint8_t> into) override {
        const int size = page::read_save(into.data(), into.size());
        return size < 0 ? ReadResult{StorageStatus::missing}
                        : ReadResult{StorageStatus::ok, static_cast<std::size_t>(size)};
    }
    StorageStatus write(std::span<const std::uint8_t> bytes) override {
        require_save_fits(bytes);
        return page::write_save(bytes.data(), bytes.size());
    }
    StorageStatus set_aside() override { return page::set_save_aside(); }

    Surface screen() { return {pixels_.data(), device_.screen, device_.screen.width, device_.format}; }

    void show(const Rect& area) {
        if (area.empty()) {
            return;
        }
        std::uint32_t* out = shown_.data();
        for (int y = area.top; y < area.bottom; ++y) {
            const Pixel* row = screen().row(y);
            for (int x = area.left; x < area.right; ++x) {
                const auto rgb = static_cast<std::uint32_t>(to_colour(row[x], device_.format));
                *out++ = (rgb >> 8 | (rgb & 0xF0) << 4 | (rgb & 15) << 16 | 15U << 24) * 17;
            }
        }
        page::show(shown_.data(), area.left, area.top, area.width(), area.height());
    }

    Program* program_ = nullptr;
    Device device_;
    std::uint32_t seed_;
    // Left as the new instance's zeros: clearing them would touch memory that a small screen never needs.
    alignas(4) std::array<Pixel, most_pixels> pixels_;
    std::array<std::uint32_t, most_pixels> shown_;
    // Longer than the program accepts, so that it never takes a part for the whole.
    std::array<char, 8192> pasted_;
    std::array<char, 1024> prefix_;
};

}  // namespace clamshell::web
