#include "ui/qt/gallery/gallery_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/gallery/card_delegate.h"
#include "ui/qt/gallery/card_model.h"
#include "ui/qt/theme/zoom.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace snake::qt {

namespace {

constexpr int kNarrowestCard = 176;

} // namespace

GalleryView::GalleryView(CardModel& model, QWidget* parent) : QListView(parent)
{
    setModel(&model);
    setItemDelegate(new CardDelegate(model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    nameAccessibly(this, msg::kMaps);
    keepTranslated(this, [this] { viewport()->update(); });
    connect(this, &QListView::doubleClicked, this, &GalleryView::chosen);
}

std::optional<int> GalleryView::numberOf(const QModelIndex& index) const
{
    const auto place = static_cast<int>(m_picked.indexOf(index.row()));
    const bool isCounted = m_picked.size() > 1 || selectionMode() == MultiSelection;
    return isCounted && place >= 0 ? std::optional(place + 1) : std::nullopt;
}

QAction* GalleryView::addCommand(QBoxLayout* row, const Text& name, const QKeySequence& key,
                                 const std::function<void()>& run)
{
    auto* action = new QAction(this);
    bindText(action, &QAction::setText, name);
    action->setShortcut(key);
    addAction(action);
    connect(action, &QAction::triggered, this, run);

    QPushButton* button = makeButton(name);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return action;
}

void GalleryView::reset()
{
    m_picked.clear();
    QListView::reset();
}

void GalleryView::resizeEvent(QResizeEvent* event)
{
    // Room is always left for the scroll bar, so that its coming does not reflow the cards.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const int card = std::max(1, room / std::max(1, room / zoomed(this, kNarrowestCard)));
    setGridSize({card, CardDelegate::heightFor(card, fontMetrics())});
    QListView::resizeEvent(event);
}

void GalleryView::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event)) {
        QListView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit chosen();
    }
}

void GalleryView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    m_picked.removeIf([this](int row) { return !selectionModel()->isRowSelected(row); });
    for (const QModelIndex& index : selected.indexes()) {
        if (!m_picked.contains(index.row())) {
            m_picked.append(index.row());
        }
    }
    viewport()->update(); // The others' numbers change too.
    emit pickedChanged();
}

} // namespace snake::qt
