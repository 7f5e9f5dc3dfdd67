#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"
#include "ui/qt/common/background_job.h"

#include <QObject>

#include <optional>
#include <string>

namespace snake::qt {

class EditorDocument;

/// Keeps the level's solution true. After each edit it plays the solution again, in the background,
/// and drops it if it no longer passes. A later edit that mends it brings it back.
class SolutionTracker : public QObject {
    Q_OBJECT

public:
    explicit SolutionTracker(EditorDocument& document, QObject* parent = nullptr);

    /// The stored solution as it last played, if there is one.
    [[nodiscard]] const std::optional<Recording>& proof() const { return m_proof; }
    [[nodiscard]] bool isChecking() const { return m_check.isRunning(); }

    /// Stores `game` as the solution, as one undo step, if it is a pass of the level as it stands
    /// and shorter than the stored one. Returns what to tell the maker of that, if anything.
    Text offer(const Recording& game);

signals:
    void proofChanged();
    void dropped();

private:
    void check();
    void settle(const std::string& script, std::optional<Recording> pass);
    void setProof(std::optional<Recording> proof);

    EditorDocument& m_document;
    Map m_checked;
    std::optional<Recording> m_proof;
    std::string m_dropped;
    BackgroundJob m_check;
};

} // namespace snake::qt
