#pragma once

#include "ui/qt/editor/draft_file.h"

namespace snake::qt {

class EditorDocument;

/// Keeps a document's unsaved work on disk for as long as it has any.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    /// The document and the watch outlive the keeper.
    DraftKeeper(std::filesystem::path dataFolder, const EditorDocument& document,
                const FileWatch& watch);
    ~DraftKeeper() override;

    /// Takes over a draft that was left behind.
    void adopt(DraftFile file);

    /// Brings the disk up to date now; otherwise that happens a moment after each edit.
    void flush();

    /// The player has given the work up.
    void discard();

    /// Writes the draft now and leaves it for later. After a failure it is still looked after.
    [[nodiscard]] Result<> keep();

    /// Stops looking after the draft, and leaves it for the next launch.
    void abandon();

signals:
    /// Once for each run of failures.
    void failed(const snake::Text& reason);

private:
    [[nodiscard]] Result<> write();

    std::filesystem::path m_dataFolder;
    const EditorDocument& m_document;
    const FileWatch& m_watch;
    std::optional<DraftFile> m_file;
    std::optional<Map> m_written;
    QTimer m_delay;
    bool m_isFailing = false;
};

} // namespace snake::qt
