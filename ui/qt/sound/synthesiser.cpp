#include "ui/qt/sound/synthesiser.h"

#include "core/model/random.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace snake::qt {
namespace {

/// A plucked tone that slides from one pitch to another.
struct Note {
    double start = 0;  ///< In seconds.
    double length = 0; ///< In seconds.
    double pitch = 0;  ///< In hertz.
    double slide = 1;  ///< The last pitch as a multiple of the first.
    double noise = 0;  ///< The share of it that is hiss.
    double weight = 1;
};

constexpr double kC5 = 523.25;
constexpr double kE5 = 659.26;
constexpr double kG5 = 783.99;
constexpr double kC6 = 2 * kC5;
constexpr double kE6 = 2 * kE5;

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Start: return {{0, 0.09, kC5, 1, 0, 0.5}, {0.07, 0.14, kG5, 1, 0, 0.5}};
    case Sound::Eat: return {{0, 0.03, 300, 1, 0.8, 0.4}, {0.01, 0.12, 480, 2}};
    case Sound::Bonus: return {{0, 0.1, kG5}, {0.06, 0.1, kC6}, {0.12, 0.2, kE6}};
    case Sound::Dash: return {{0, 0.16, 220, 3, 0.6, 0.5}};
    case Sound::NewBest:
        return {{0, 0.12, kE5}, {0.1, 0.12, kG5}, {0.2, 0.12, kE5}, {0.3, 0.4, kC6}};
    case Sound::Crash: return {{0, 0.14, 160, 0.5, 0.75}, {0.02, 0.45, 240, 0.3}};
    case Sound::Win:
        return {{0, 0.16, kC5},   {0.12, 0.16, kE5},           {0.24, 0.16, kG5},
                {0.36, 0.6, kC6}, {0.36, 0.6, kG5, 1, 0, 0.5}, {0.48, 0.5, kE6, 1, 0, 0.5}};
    }
    std::unreachable();
}

void mixIn(std::vector<double>& wave, const Note& note)
{
    constexpr double kAttackSeconds = 0.004;
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(note.length * kSampleRate);
    wave.resize(std::max(wave.size(), first + count));

    Random random(Seed{1});
    double phase = 0;
    double hiss = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double age = static_cast<double>(index) / static_cast<double>(count);
        phase += 2 * std::numbers::pi * note.pitch * std::lerp(1.0, note.slide, age) / kSampleRate;
        hiss = std::lerp(hiss, random.below(2001) / 500.0 - 2, 0.3);
        const double tone = 0.8 * std::sin(phase) + 0.2 * (1 - age) * std::sin(3 * phase);
        const double envelope =
            std::min(1.0, age * note.length / kAttackSeconds) * (1 - age) * (1 - age);
        wave[first + index] += note.weight * envelope * std::lerp(tone, hiss, note.noise);
    }
}

} // namespace

Samples synthesise(Sound sound, double loudness)
{
    std::vector<double> wave;
    for (const Note& note : notesOf(sound)) {
        mixIn(wave, note);
    }
    // The curve rounds off the peaks where notes add up.
    const double peak = 0.9 * loudness * std::numeric_limits<std::int16_t>::max();
    Samples samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [peak](double level) {
        return static_cast<std::int16_t>(peak * std::tanh(0.7 * level));
    });
    return samples;
}

} // namespace snake::qt
