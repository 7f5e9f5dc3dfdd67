#include "ui/qt/editor/draft_keeper.h"

#include "ui/qt/editor/editor_document.h"

namespace snake::qt {

DraftKeeper::DraftKeeper(std::filesystem::path dataFolder, const EditorDocument& document,
                         const FileWatch& watch)
    : m_dataFolder(std::move(dataFolder))
    , m_document(document)
    , m_watch(watch)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::flush);
    connect(&document, &EditorDocument::changed, this, [this] {
        if (!m_delay.isActive()) { // Not put off again, or steady drawing would never be kept.
            m_delay.start();
        }
    });
}

DraftKeeper::~DraftKeeper()
{
    blockSignals(true);
    if (m_delay.isActive()) {
        flush();
    }
}

void DraftKeeper::adopt(DraftFile file)
{
    discard();
    m_file = std::move(file);
}

void DraftKeeper::flush()
{
    m_delay.stop();
    if (!m_document.editor().isModified()) {
        discard();
    } else if (m_written != m_document.map()) {
        const Result<> written = write();
        if (!std::exchange(m_isFailing, !written) && !written) {
            emit failed(written.error());
        }
    }
}

Result<> DraftKeeper::write()
{
    if (!m_file) {
        Result<DraftFile> file = DraftFile::claimNew(m_dataFolder);
        if (!file) {
            return failure(file.error());
        }
        m_file = std::move(*file);
    }
    Result<> written = m_file->write({m_document.map(), m_watch.origin()});
    if (written) {
        m_written = m_document.map();
    }
    return written;
}

void DraftKeeper::discard()
{
    if (m_file) {
        std::ignore = m_file->remove(); // At worst it is offered back, and can be refused.
    }
    abandon();
}

Result<> DraftKeeper::keep()
{
    Result<> written = write();
    if (written) {
        abandon();
    }
    return written;
}

void DraftKeeper::abandon()
{
    m_delay.stop();
    m_file.reset();
    m_written.reset();
}

} // namespace snake::qt
