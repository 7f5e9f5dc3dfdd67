#pragma once

#include "core/ai/puzzle/puzzle_solver.h"
#include "core/input/action.h"
#include "core/model/recorder.h"

#include <future>
#include <optional>
#include <stop_token>

namespace snake {

/// What a person does in a puzzle that waits: moves, going back, and asking for a hint.
class Stepper {
public:
    /// How often to call poll() while isSearching().
    static constexpr Milliseconds kPollInterval{15};

    /// The moves that could not be made, for a view to shrug at.
    struct Nudges {
        int count = 0;
        Heading last = Heading::Right;
    };

    /// `recorder` must outlive it.
    explicit Stepper(Recorder& recorder) : m_recorder(recorder) {}
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    ~Stepper() { cancelSearch(); }

    void move(Heading heading, KeyPress::Kind kind);

    /// These two return whether the board changed. A fresh undo also takes back a restart.
    bool undo(KeyPress::Kind kind);
    bool restart();

    /// Starts a search on another thread, or stops the one under way. Any move stops it too.
    void askForHint();
    void poll();
    [[nodiscard]] bool isSearching() const { return m_search.valid(); }
    /// Whether the search has gone on for long enough to be worth a word.
    [[nodiscard]] bool keepsPlayerWaiting() const;

    /// Always about the position in hand.
    [[nodiscard]] const std::optional<PuzzleHint>& hint() const { return m_hint; }
    /// The cell beside the head to which the hint points, and the way there.
    [[nodiscard]] std::optional<Segment> hintedStep() const;

    [[nodiscard]] Nudges nudges() const { return m_nudges; }

private:
    void cancelSearch();
    void dropHint();

    Recorder& m_recorder;
    std::optional<Recording> m_beforeRestart;
    Nudges m_nudges;
    std::optional<PuzzleHint> m_hint;
    std::stop_source m_stop;
    std::future<PuzzleHint> m_search;
    int m_polls = 0;
};

} // namespace snake
