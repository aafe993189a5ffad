#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "exercises.h"

namespace {

struct Witness {
    explicit Witness(std::string text) : name(std::move(text)) { SAY("%s begins", name.c_str()); }
    virtual ~Witness() { SAY("%s ends", name.c_str()); }
    std::string name;
};

struct alignas(64) Aligned : Witness {
    using Witness::Witness;
};

const Witness global("The global object");

}  // namespace

void exercise_containers() {
    std::mt19937 random(7);
    std::vector<std::int32_t> numbers(2000);
    std::generate(numbers.begin(), numbers.end(), [&] { return static_cast<int>(random() % 500); });
    std::stable_sort(numbers.begin(), numbers.end(), std::greater());
    std::map<std::string, int> counts;
    std::unordered_map<int, std::shared_ptr<std::string>> names;
    for (const std::int32_t number : numbers) {
        names[number] = std::make_shared<std::string>("the number " + std::to_string(std::max(number, 3)));
        ++counts[*names[number]];
    }
    const std::function<double(const std::string&)> half = [](const std::string& text) {
        return std::stod(text) / 2;
    };
    SAY("%zu %zu %s %d %g", counts.size(), names.size(), counts.rbegin()->first.c_str(),
        counts.begin()->second, half("7"));

    const std::unique_ptr<Witness> object = std::make_unique<Aligned>("An aligned object");
    SAY("%d %d", dynamic_cast<Aligned*>(object.get()) != nullptr,
        static_cast<int>(reinterpret_cast<std::uintptr_t>(object.get()) % 64));
    thread_local std::int64_t total = 5;
    thread_local int calls;
    SAY("%d %d", static_cast<int>(total += numbers[0]), ++calls);
    std::random_device device;
    SAY("%d", device() != device() || device() != 0);
}

void exercise_streams() {
    std::ofstream("Straße.txt") << std::setw(6) << 42 << ' ' << std::fixed << std::setprecision(2) << 1.0 / 3
                                << " rest\n";
    std::ifstream file("STRAßE.txt");
    long long number = 0;
    double real = 0;
    std::string rest;
    std::getline(file >> number >> real, rest);
    std::ostringstream text;
    text << std::hex << (number << 32) << ' ' << real << rest;
    std::string name;
    std::cout << "Name? ";
    std::getline(std::cin, name);
    std::cout << "Hello, " << name << std::endl;
    std::cerr << text.str() << ", " << name << '\n';
}

void exercise_exit() {
    static const Witness local("A local object");
    std::atexit([] { SAY("atexit"); });
    std::exit(0);
}
