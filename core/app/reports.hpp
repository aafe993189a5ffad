#pragma once

#include "core/app/application.hpp"

// What the program tells those who do not read its pixels. See `Report`.
namespace clamshell::app {

void describe(const Application& app, Description& out);
void speak(const Application& app, Description& out);
void list_hotspots(const Application& app, Description& out);

// The parts of the state line.
void describe_messages(const Application& app, Description& out);
void describe_dialog(const Application& app, Description& out);
void describe_buttons(const Application& app, Description& out);

}  // namespace clamshell::app
