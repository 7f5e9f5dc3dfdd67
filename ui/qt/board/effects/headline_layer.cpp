#include "ui/qt/board/effects/headline_layer.h"

#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

#include <utility>

namespace snake::qt {

void HeadlineLayer::follow(const Session* session, const QString& words, const QRect& view)
{
    Headline headline;
    if (session != nullptr && (!words.isEmpty() || session->hidesBoard())) {
        const Snake& snake = session->game().snake();
        const bool isHeadHigh = snake.length() > 0 && snake.head().y <= view.center().y();
        headline = {.words = words,
                    .view = view,
                    .winner = session->game().roundWinner(),
                    .isLow = isHeadHigh && !session->hidesBoard(),
                    .hidesBoard = session->hidesBoard()};
    }
    if (std::exchange(m_headline, headline) != headline) {
        setVisible(headline != Headline());
        update();
    }
}

void HeadlineLayer::paintCells(const CellCanvas& canvas)
{
    if (m_headline.hidesBoard) {
        canvas.painter->fillRect(0, 0, size().width * canvas.side, size().height * canvas.side,
                                 canvas.theme->board.floor);
    }
    if (!m_headline.words.isEmpty()) {
        paintShapes(canvas, m_headline.view.adjusted(-1, 0, 1, 0),
                    [&](QPainter& painter) { paintBand(painter, *canvas.theme); });
    }
}

void HeadlineLayer::paintBand(QPainter& painter, const Theme& theme) const
{
    const BoardColours& board = theme.board;
    const QRectF view(m_headline.view);
    const double height = 0.22 * std::min(view.width(), view.height());
    QRectF band(0, 0, view.width() + 2, height);
    band.moveCenter(view.center() + QPointF(0, view.height() * (m_headline.isLow ? 0.24 : -0.24)));

    QColor paper = withOpacity(board.pupil, 0.86);
    if (theme.isPixelArt) {
        paper = board.floor;
    } else if (m_headline.winner) {
        paper = board.snakes.at(std::to_underlying(*m_headline.winner)).body;
    }
    const bool isPale = contrastRatio(paper, board.pupil) > contrastRatio(paper, board.eye);
    const QColor ink = isPale ? board.pupil : board.eye;
    const double hem = lineWidth(0.03 * height, painter, theme);
    painter.fillRect(band, paper);
    painter.fillRect(QRectF(band.left(), band.top(), band.width(), hem), ink);
    painter.fillRect(QRectF(band.left(), band.bottom() - hem, band.width(), hem), ink);
    painter.translate(band.center());
    painter.fillPath(
        lettering(m_headline.words, {0.9 * view.width(), 0.48 * height}, painter, theme), ink);
}

} // namespace snake::qt
