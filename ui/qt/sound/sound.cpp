#include "ui/qt/sound/sound.h"

#include "core/model/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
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
    double brass = 0;   ///< From a pluck (0) to a bright tone that is held (1).
    double vibrato = 0; ///< As a share of the pitch.
};

constexpr double kC5 = 523.25;
constexpr double kE5 = 659.26;
constexpr double kG5 = 783.99;
constexpr double kC6 = 2 * kC5;
constexpr double kE6 = 2 * kE5;

using Notes = std::vector<Note>;

double aboveC5(int semitones)
{
    return kC5 * std::exp2(semitones / 12.0);
}

/// Adds notes that follow each other by `gap` seconds, or with no gap a chord.
void addRun(Notes& notes, Note note, double gap, std::initializer_list<int> semitones)
{
    for (const int step : semitones) {
        note.pitch = aboveC5(step);
        notes.push_back(note);
        note.start += gap;
    }
}

/// Most new bests come with a crash, whose sound this takes the place of.
Notes thud()
{
    return {{0, 0.12, 160, 0.5, 0.7}, {0, 0.22, 150, 0.4}};
}

Notes newBestFanfare()
{
    Notes notes = thud();
    addRun(notes, {.start = 0.2, .length = 0.11, .weight = 0.6, .brass = 1}, 0.11, {-5, 0, 4});
    addRun(notes, {.start = 0.53, .length = 0.22, .weight = 0.6, .brass = 1}, 0.22, {7});
    addRun(notes, {.start = 0.75, .length = 0.11, .weight = 0.6, .brass = 1}, 0, {4});
    addRun(notes, {.start = 0.86, .length = 0.7, .weight = 0.35, .brass = 1, .vibrato = 0.006}, 0,
           {0, 4, 7});
    addRun(notes, {.start = 0.9, .length = 0.35, .weight = 0.25}, 0.07, {12, 16, 19, 24});
    return notes;
}

/// A chime as each star lands.
Notes starChimes(int stars)
{
    Notes notes;
    addRun(notes, {.length = 0.14, .weight = 0.5}, 0.06, {-5, 0, 4});
    for (int star = 0; star < stars; ++star) {
        const int step = std::array{7, 12, 16}.at(static_cast<std::size_t>(star));
        const double start = 0.4 + 0.3 * star;
        addRun(notes, {.start = start, .length = 0.6, .weight = 0.8}, 0, {step});
        addRun(notes, {.start = start, .length = 0.3, .weight = 0.25}, 0, {step + 12, step - 12});
    }
    if (stars == 3) {
        addRun(notes, {.start = 1.15, .length = 0.35, .weight = 0.3}, 0.05, {12, 16, 19, 24, 28});
    }
    return notes;
}

Notes victoryMarch()
{
    Notes notes;
    addRun(notes, {.length = 0.1, .weight = 0.6, .brass = 1}, 0.12, {-5, -5, -5});
    addRun(notes, {.start = 0.36, .length = 0.26, .weight = 0.35, .brass = 1}, 0, {-7, -3, 0});
    addRun(notes, {.start = 0.64, .length = 0.26, .weight = 0.35, .brass = 1}, 0, {-5, -1, 2});
    addRun(notes, {.start = 0.92, .length = 0.8, .weight = 0.28, .brass = 1, .vibrato = 0.006}, 0,
           {-12, 0, 4, 7});
    for (int firework = 0; firework < 7; ++firework) {
        notes.push_back({0.25 + 0.14 * firework, 0.16, 90, 0.5, 0.8, 0.3});
    }
    return notes;
}

Notes ghostsWail()
{
    Notes notes = thud();
    notes.push_back({.start = 0.15,
                     .length = 0.65,
                     .pitch = 740,
                     .slide = 0.5,
                     .weight = 0.8,
                     .brass = 0.3,
                     .vibrato = 0.04});
    addRun(notes, {.start = 0.8, .length = 0.25, .weight = 0.6}, 0.09, {2, 6, 9, 14});
    notes.push_back({.start = 1.2,
                     .length = 0.55,
                     .pitch = 500,
                     .slide = 4,
                     .noise = 0.1,
                     .weight = 0.5,
                     .vibrato = 0.03});
    return notes;
}

Notes harpSweep()
{
    Notes notes;
    addRun(notes, {.length = 0.4, .weight = 0.45}, 0.06,
           {-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21});
    addRun(notes, {.start = 0.92, .length = 0.9, .weight = 0.25, .brass = 0.7, .vibrato = 0.005}, 0,
           {-12, -5, 4, 7, 12});
    addRun(notes, {.start = 0.95, .length = 0.4, .weight = 0.25}, 0.12, {24, 19, 24, 28});
    return notes;
}

/// A twist's answer to a food follows the bite, in the same sound.
Notes afterBite(std::initializer_list<Note> answer)
{
    Notes notes{{0, 0.03, 300, 1, 0.8, 0.4}, {0.01, 0.12, 480, 2}};
    notes.insert(notes.end(), answer);
    return notes;
}

Notes sickness()
{
    Notes notes{{0, 0.03, 300, 1, 0.8, 0.4}};
    addRun(notes,
           {.start = 0.04,
            .length = 0.17,
            .slide = 0.94,
            .weight = 0.55,
            .brass = 0.8,
            .vibrato = 0.03},
           0.16, {-8, -9, -10});
    notes.push_back({.start = 0.52,
                     .length = 0.42,
                     .pitch = 277,
                     .slide = 0.55,
                     .weight = 0.6,
                     .brass = 0.6,
                     .vibrato = 0.08});
    return notes;
}

Notes owlsCall()
{
    Notes notes;
    addRun(notes, {.length = 0.16, .slide = 0.93, .weight = 0.6, .brass = 0.25}, 0, {-5});
    addRun(notes,
           {.start = 0.24,
            .length = 0.45,
            .slide = 0.88,
            .weight = 0.6,
            .brass = 0.25,
            .vibrato = 0.015},
           0, {-5});
    return notes;
}

Notes notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Start: return {{0, 0.09, kC5, 1, 0, 0.5}, {0.07, 0.14, kG5, 1, 0, 0.5}};
    case Sound::Eat: return afterBite({});
    case Sound::Bonus: return {{0, 0.1, kG5}, {0.06, 0.1, kC6}, {0.12, 0.2, kE6}};
    case Sound::Dash: return {{0, 0.16, 220, 3, 0.6, 0.5}};
    case Sound::BestPassed:
        return {{0, 0.12, kE5}, {0.1, 0.12, kG5}, {0.2, 0.12, kE5}, {0.3, 0.4, kC6}};
    case Sound::Crash:
        return {{0, 0.14, 160, 0.5, 0.75},
                {0, 0.2, 130, 0.35},
                {.start = 0.06,
                 .length = 0.45,
                 .pitch = 330,
                 .slide = 0.4,
                 .weight = 0.7,
                 .vibrato = 0.06}};
    case Sound::Count: return {{.length = 0.14, .pitch = 440, .weight = 0.6, .brass = 0.6}};
    case Sound::Tick: return {{0, 0.02, 2000, 1, 0.5, 0.4}, {0, 0.07, 1150, 0.9, 0, 0.6}};
    case Sound::Bump: return {{0, 0.16, 260, 0.7, 0, 0.7}, {0.09, 0.14, 330, 0.8, 0, 0.3}};
    case Sound::Cross: return {{0, 0.11, 700, 1.6, 0.45, 0.45}};
    case Sound::WallRises:
        return afterBite({{0.08, 0.26, 70, 1.9, 0.5, 0.8, 0.6}, {0.32, 0.12, 190, 0.6, 0.3, 0.9}});
    case Sound::Warp:
        return afterBite(
            {{0.03, 0.12, 1400, 0.25, 0.1, 0.5, 0.5}, {0.14, 0.22, 350, 4.5, 0.1, 0.6, 0.4, 0.1}});
    case Sound::Poisoned: return sickness();
    case Sound::Unlock:
        return {{0, 0.03, 1800, 1, 0.7, 0.7},
                {0.07, 0.04, 1200, 1, 0.7, 0.8},
                {0.12, 0.25, kE6, 1, 0, 0.5},
                {0.19, 0.3, 2 * kG5, 1, 0, 0.5}};
    case Sound::Flip:
        return afterBite(
            {{0.09, 0.11, kG5, 0.5, 0, 0.6, 0.5}, {0.2, 0.15, kG5 / 2, 2, 0, 0.6, 0.5}});
    case Sound::Nightfall: return owlsCall();
    case Sound::Step: return {{0, 0.06, 330, 1.2, 0.3, 0.55}};
    case Sound::Undo: return {{0, 0.07, 520, 0.6, 0.1, 0.5}};
    case Sound::Arrow: return {{0, 0.1, 500, 2.4, 0.55, 0.6}};
    case Sound::BoxSlides: return {{0, 0.13, 95, 1.15, 0.65, 0.7, 0.6}, {0.11, 0.07, 170, 0.7}};
    case Sound::PlateDown: return {{0, 0.02, 1500, 1, 0.7, 0.5}, {0.02, 0.09, 390, 0.7, 0, 0.7}};
    case Sound::PlateUp: return {{0, 0.07, 300, 1.5, 0, 0.5}, {0.06, 0.02, 1700, 1, 0.7, 0.4}};
    // These three start late, since they answer a plate, a key or a bite that is heard with them.
    case Sound::DoorOpens:
        return {{0.07, 0.2, 130, 2, 0.4, 0.45, 0.7}, {0.22, 0.22, kG5, 1, 0, 0.4}};
    case Sound::DoorShuts:
        return {{0.07, 0.12, 240, 0.5, 0.4, 0.4, 0.7}, {0.18, 0.13, 120, 0.6, 0.35, 0.9}};
    case Sound::ExitOpens:
        return {{0.13, 0.2, kG5, 1, 0, 0.45},
                {0.21, 0.2, kC6, 1, 0, 0.45},
                {0.29, 0.5, kE6, 1, 0, 0.45},
                {0.29, 0.5, 2 * kG5, 1, 0, 0.25}};
    case Sound::Hint: return {{0, 0.12, kC6, 1, 0, 0.5}, {0.08, 0.28, 2 * kG5, 1, 0, 0.45}};
    case Sound::Beaten:
        return {{0, 0.18, 392, 1, 0, 0.55, 0.8},
                {0.2, 0.18, 330, 1, 0, 0.55, 0.8},
                {0.4, 0.5, 262, 0.94, 0, 0.55, 0.8, 0.02}};
    case Sound::NewBest: return newBestFanfare();
    case Sound::OneStar: return starChimes(1);
    case Sound::TwoStars: return starChimes(2);
    case Sound::ThreeStars: return starChimes(3);
    case Sound::WonMatch: return victoryMarch();
    case Sound::BeatGhost: return ghostsWail();
    case Sound::FilledBoard: return harpSweep();
    case Sound::Finish:
        return {{0, 0.16, kC5},   {0.12, 0.16, kE5},           {0.24, 0.16, kG5},
                {0.36, 0.6, kC6}, {0.36, 0.6, kG5, 1, 0, 0.5}, {0.48, 0.5, kE6, 1, 0, 0.5}};
    }
    std::unreachable();
}

void mixIn(std::vector<double>& wave, const Note& note)
{
    constexpr double kAttackSeconds = 0.004;
    constexpr double kVibratoHertz = 7;
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(note.length * kSampleRate);
    wave.resize(std::max(wave.size(), first + count));

    Random random(Seed{1});
    double phase = 0;
    double hiss = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double age = static_cast<double>(index) / static_cast<double>(count);
        const double waver =
            note.vibrato * std::sin(2 * std::numbers::pi * kVibratoHertz * age * note.length);
        phase += 2 * std::numbers::pi * note.pitch * (std::lerp(1.0, note.slide, age) + waver)
                 / kSampleRate;
        hiss = std::lerp(hiss, random.below(2001) / 500.0 - 2, 0.3);
        const double tone = 0.8 * std::sin(phase) + 0.2 * (1 - age) * std::sin(3 * phase)
                            + 0.4 * note.brass * std::sin(2 * phase);
        const double envelope = std::min(1.0, age * note.length / kAttackSeconds)
                                * std::lerp((1 - age) * (1 - age), 1 - age * age * age, note.brass);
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
