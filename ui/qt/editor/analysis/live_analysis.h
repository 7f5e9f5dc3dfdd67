#pragma once

#include "core/analysis/assessment.h"
#include "core/session/level.h"
#include "ui/qt/common/background_job.h"

#include <QTimer>

#include <optional>
#include <string>

namespace snake::qt {

class EditorDocument;

/// Assesses the map in the background after each edit, and keeps the level's solution true. The
/// solution becomes part of the edit that led to it, so it is no undo step.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(EditorDocument& document, QObject* parent = nullptr);

    [[nodiscard]] bool isSearching() const { return m_isSearching; }

    /// Of the map as it is now. Nothing during a search, or if the map cannot be played.
    [[nodiscard]] const std::optional<Assessment>& found() const { return m_found; }

    /// The document's map with all that was found. A map that was only opened does not have it.
    [[nodiscard]] Map provedMap() const;

    void searchLonger();

    /// Holds up the window for a moment at most, for a map that is about to leave the editor.
    void awaitAnswer();

    /// The same, and then gives the document what was found. It is left no solution that fails.
    void prepareToSave();

    /// Stores `game` as the solution, as one undo step, if it is a pass of the level as it stands
    /// and the shortest known. Returns what to tell the maker of that, if anything.
    Text offer(const Recording& game);

    /// In place of the usual time.
    void setTimeLimit(Milliseconds time) { m_timeLimit = time; }

signals:
    void changed();

private:
    /// All that an answer depends on.
    struct Subject {
        LevelKey level{};
        std::string solution;
        bool isPlayable = false;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void follow();
    void searchSoon(Milliseconds time);
    void search();
    void finish(Result<Assessment> found);
    void store(const MapInfo& proved);

    EditorDocument& m_document;
    std::optional<Subject> m_subject;
    std::optional<Assessment> m_found;
    std::string m_dropped; ///< A solution that an edit broke, and that another may mend.
    bool m_isSearching = false;
    bool m_wasSavedTooSoon = false;
    Milliseconds m_time{};
    std::optional<Milliseconds> m_timeLimit;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace snake::qt
