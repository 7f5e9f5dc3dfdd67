#pragma once

#include "core/text/text.h"

#include <QListView>

#include <functional>

class QBoxLayout;

namespace snake::qt {

class CardModel;

/// A card with a thumbnail for each map, in as many columns as fill the width.
class GalleryView : public QListView {
    Q_OBJECT

public:
    explicit GalleryView(CardModel& model, QWidget* parent = nullptr);

    /// The selected rows, in the order in which they were picked.
    [[nodiscard]] const QList<int>& picked() const { return m_picked; }

    /// Unlike setCurrentIndex(), whatever keys are held.
    void selectOnly(const QModelIndex& index)
    {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }

    /// What the card's corner shows: where several can be picked, its place among them.
    [[nodiscard]] virtual std::optional<int> numberOf(const QModelIndex& index) const;

    /// Whether the card is being carried about, and so shows only faintly in its place.
    [[nodiscard]] virtual bool isLifted(const QModelIndex& /*index*/) const { return false; }

    /// A button in `row`, a key and a line of the context menu.
    QAction* addCommand(QBoxLayout* row, const Text& name, const QKeySequence& key,
                        const std::function<void()>& run);

    void reset() override;

signals:
    /// Enter or a double click. activated() may come from a single click, which only selects here.
    void chosen();

    void pickedChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    QList<int> m_picked;
};

} // namespace snake::qt
