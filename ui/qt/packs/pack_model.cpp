#include "ui/qt/packs/pack_model.h"

#include "core/text/names.h"

namespace snake::qt {

PackModel::PackModel(PackDraft draft, QObject* parent)
    : CardModel(parent)
    , m_draft(std::move(draft))
{
    showDraft();
}

Result<> PackModel::edit(const std::function<Result<>(PackDraft&)>& change)
{
    const std::vector<Map> before = m_draft.pack().maps;
    Result<> result = change(m_draft);
    if (before != m_draft.pack().maps || !std::ranges::is_sorted(m_rows)) {
        showDraft();
    }
    return result;
}

void PackModel::showDraft()
{
    beginResetModel();
    m_review.follow(m_draft.pack());
    m_rows.clear();
    while (m_rows.size() < m_draft.size()) {
        m_rows.append(static_cast<int>(m_rows.size()));
    }
    endResetModel();
    if (!m_job.isRunning()) {
        runNextJob();
    }
    emit reviewed();
}

void PackModel::previewMove(int from, int to)
{
    if (beginMoveRows({}, from, from, {}, to > from ? to + 1 : to)) {
        m_rows.move(from, to);
        endMoveRows();
    }
}

void PackModel::setReviewing(bool reviews)
{
    m_reviews = reviews;
    runNextJob();
}

void PackModel::setProving(bool proves)
{
    if (proves) {
        m_review.startProving();
    } else {
        // What has been found so far is kept.
        m_review.stopProving();
        emit provingEnded(edit([this](PackDraft& draft) {
            return draft.change([this](Pack& pack) { m_review.addProofs(pack); });
        }));
    }
    note({});
}

void PackModel::runNextJob()
{
    m_job.drop();
    if (auto job = m_reviews ? m_review.nextJob(m_draft.pack(), m_firstRow) : std::nullopt) {
        m_job.start(std::move(*job),
                    [this](PackReview::Finding finding) { note(std::move(finding)); });
    }
}

void PackModel::note(PackReview::Finding finding)
{
    m_review.note(std::move(finding));
    if (m_review.hasFinishedProving()) {
        setProving(false);
        return;
    }
    runNextJob();
    if (!m_rows.empty()) {
        emit dataChanged(index(0), index(rowCount({}) - 1));
    }
    emit reviewed();
}

int PackModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

MapCard PackModel::cardAt(const QModelIndex& index) const
{
    using Kind = LevelStatus::Kind;
    constexpr EnumTable<Kind, Role> kTones({{Kind::NoGoal, Role::Muted},
                                            {Kind::Checking, Role::Muted},
                                            {Kind::Proved, Role::Accent},
                                            {Kind::Unproved, Role::Warning},
                                            {Kind::Impossible, Role::Error}});
    const LevelStatus status = m_review.statusOf(rowInPack(index));
    return {safeText(nameOf(m_draft.at(rowInPack(index)).info), 60), status.caption,
            kTones[status.kind]};
}

Text PackModel::detailsAt(const QModelIndex& index) const
{
    const LevelStatus status = m_review.statusOf(rowInPack(index));
    return status.details.empty() ? status.caption : status.details;
}

const Map* PackModel::mapAt(const QModelIndex& index)
{
    return &m_draft.at(rowInPack(index));
}

} // namespace snake::qt
