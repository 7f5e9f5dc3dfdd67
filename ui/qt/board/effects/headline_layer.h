#pragma once

#include "core/session/session.h"
#include "ui/qt/board/layers/cell_layer.h"

namespace snake::qt {

/// A few words right across a board that stands still, such as "Paused". It also covers a board
/// that the session hides.
class HeadlineLayer : public CellLayer {
public:
    HeadlineLayer() { hide(); }

    /// `session` may be null, and `words` empty. `view` is the cells in sight.
    void follow(const Session* session, const QString& words, const QRect& view);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    struct Headline {
        QString words;
        QRect view;
        std::optional<SnakeId> winner; ///< In whose colours it is.
        bool isLow = false;            ///< To keep clear of the player's head.
        bool hidesBoard = false;

        friend bool operator==(const Headline&, const Headline&) = default;
    };

    void paintBand(QPainter& painter, const Theme& theme) const;

    Headline m_headline;
};

} // namespace snake::qt
