#include "ui/qt/scores/game_list.h"

#include "core/text/messages/common.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace snake::qt {

class GameListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void present(const screens::Scoreboard& board)
    {
        m_setupOf = board.setupOf;
        if (board.games != m_games) {
            beginResetModel();
            m_games = board.games;
            endResetModel();
        }
    }

    [[nodiscard]] const ScoredGame& gameAt(const QModelIndex& index) const
    {
        return *m_games[static_cast<std::size_t>(index.row())];
    }

    [[nodiscard]] QPixmap pictureAt(const QModelIndex& index, QSize size, qreal ratio) const
    {
        const ScoredGame& game = gameAt(index);
        const QString key = QString::fromStdString(game.ranking.name);
        if (const QPixmap* known = m_pictures[key];
            known != nullptr && known->size() == size * ratio) {
            return *known;
        }
        const std::optional<GameSetup> setup = m_setupOf(game);
        QPixmap picture =
            setup ? mapThumbnail(setup->map, size, ratio, MapDetail::WithOpening, sceneryOf(*setup))
                  : QPixmap();
        m_pictures.insert(key, new QPixmap(picture));
        return picture;
    }

    void forgetPictures() { m_pictures.clear(); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_games.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const ScoredGame& game = gameAt(index);
        const Text title = msg::kPair(game.caption.name, game.caption.detail);
        switch (role) {
        case Qt::DisplayRole:
            return translated(game.best ? msg::kPair(title, shortResultOf(*game.best)) : title);
        case Qt::ToolTipRole: return plainToolTip(translated(title));
        default: return {};
        }
    }

private:
    ScoredGames m_games;
    decltype(screens::Scoreboard::setupOf) m_setupOf;
    mutable QCache<QString, QPixmap> m_pictures;
};

namespace {

class GameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + zoomed(option.widget, 24)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const auto& games = static_cast<const GameListModel&>(*index.model());
        const int gap = zoomed(option.widget, 4);
        const QRect card = option.rect.adjusted(0, 0, 0, -gap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintCard(*painter, card, option);

        const QRect inside = card.adjusted(gap, gap, -2 * gap, -gap);
        const QSize picture(inside.height() * 4 / 3, inside.height());
        painter->drawPixmap(inside.topLeft(),
                            games.pictureAt(index, picture, option.widget->devicePixelRatioF()));
        paintWords(*painter, inside.adjusted(picture.width() + 2 * gap, 0, 0, 0),
                   games.gameAt(index), option.font);
        painter->restore();
    }

private:
    /// As an option of a shelf: the accent means that it is chosen, so the focus has another
    /// colour.
    static void paintCard(QPainter& painter, const QRectF& card, const QStyleOptionViewItem& option)
    {
        const WindowColours& colours = currentTheme().ui;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isLit = isChosen || option.state.testFlag(QStyle::State_MouseOver);
        QPen edge(isLit ? colours.accent : colours.border, isChosen ? 2 : 1);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            edge.setColor(colours.text);
        }
        const qreal radius = zoomed(option.widget, 8) * currentTheme().roundness;
        painter.setPen(edge);
        painter.setBrush(isChosen ? mixed(colours.card, colours.accent, 0.28) : colours.card);
        painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), radius, radius);
    }

    static void paintWords(QPainter& painter, const QRect& room, const ScoredGame& game,
                           const QFont& font)
    {
        const WindowColours& colours = currentTheme().ui;
        const auto write = [&](const QRect& place, const Text& words, Qt::Alignment side) {
            QRect taken;
            painter.drawText(
                place, static_cast<int>(side),
                painter.fontMetrics().elidedText(translated(words), Qt::ElideRight, place.width()),
                &taken);
            return taken.width();
        };
        QRect upper = room.adjusted(0, 0, 0, -room.height() / 2);
        QRect lower = room.adjusted(0, upper.height(), 0, 0);
        painter.setFont(font);
        const auto widthOf = [&](const Text& words) {
            return painter.fontMetrics().horizontalAdvance(translated(words));
        };
        const bool isBestAbove = widthOf(game.caption.detail) > room.width() * 2 / 3;

        QFont bold = font;
        bold.setBold(true);
        painter.setFont(bold);
        if (game.best) { // A long second line needs all of its room.
            QRect& line = isBestAbove ? upper : lower;
            painter.setPen(colours.accent);
            const int taken =
                write(line, shortResultOf(*game.best),
                      Qt::AlignRight | (isBestAbove ? Qt::AlignBottom : Qt::AlignTop));
            line.adjust(0, 0, -taken - line.height() / 3, 0);
        }
        painter.setPen(colours.text);
        write(upper, game.caption.name, Qt::AlignBottom);
        painter.setFont(font);
        painter.setPen(colours.mutedText);
        write(lower, game.caption.detail, Qt::AlignTop);
    }
};

} // namespace

GameList::GameList() : m_games(new GameListModel(this))
{
    QListView::setModel(m_games);
    setItemDelegate(new GameDelegate(this));
    nameAccessibly(this, message("Games"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    keepThemed(this, [this] {
        m_games->forgetPictures();
        viewport()->update();
    });
    keepTranslated(this, [this] { viewport()->update(); });
}

void GameList::present(const screens::Scoreboard& board)
{
    const QScopedValueRollback presenting(m_isPresenting, true);
    m_games->present(board);
    selectionModel()->setCurrentIndex(m_games->index(static_cast<int>(board.current)),
                                      QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void GameList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (!m_isPresenting && current.isValid()) {
        emit chosen(current.row());
    }
}

} // namespace snake::qt
