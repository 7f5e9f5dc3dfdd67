#pragma once

#include "core/analysis/pack_review.h"
#include "core/library/pack_draft.h"
#include "ui/qt/common/background_job.h"
#include "ui/qt/gallery/card_model.h"

namespace snake::qt {

/// The levels of a PackDraft, with what a PackReview finds out about them in the background.
class PackModel : public CardModel {
    Q_OBJECT

public:
    PackModel(PackDraft draft, QObject* parent);

    [[nodiscard]] const PackDraft& draft() const { return m_draft; }
    [[nodiscard]] const PackReview& review() const { return m_review; }

    /// Every change goes through here. The model is reset if the levels are not as they were.
    [[nodiscard]] Result<> edit(const std::function<Result<>(PackDraft&)>& change);

    /// Shows a level in another place, without changing the pack. The next edit() ends that.
    void previewMove(int from, int to);

    /// Off while the page is hidden, so that it never holds up a game.
    void setReviewing(bool reviews);
    void reviewFirst(int row) { m_firstRow = row; }
    void setProving(bool proves);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] MapCard cardAt(const QModelIndex& index) const override;
    [[nodiscard]] Text detailsAt(const QModelIndex& index) const override;
    [[nodiscard]] const Map* mapAt(const QModelIndex& index) override;

signals:
    /// The review knows more, or the pack has changed.
    void reviewed();

    /// With why the solutions could not be saved, if so.
    void provingEnded(const snake::Result<>& saved);

private:
    void showDraft();
    void runNextJob();
    void note(PackReview::Finding finding);
    [[nodiscard]] int rowInPack(const QModelIndex& index) const { return m_rows.at(index.row()); }

    PackDraft m_draft;
    PackReview m_review;
    QList<int> m_rows; ///< The pack's row for each that is shown.
    int m_firstRow = 0;
    bool m_reviews = false;
    BackgroundJob m_job;
};

} // namespace snake::qt
