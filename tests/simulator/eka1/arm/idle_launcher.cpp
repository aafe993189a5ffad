// A launcher that starts nothing.

extern "C" void* new_application() {
    return nullptr;
}
