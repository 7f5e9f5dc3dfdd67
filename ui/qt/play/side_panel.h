#pragma once

#include "core/session/session.h"

#include <QWidget>

#include <vector>

class QBoxLayout;
class QLabel;

namespace snake::qt {

class GameView;
class KeyHintList;
class Overview;
class PanelRowView;

/// Beside the board: what is being played, its figures, the overview and the keys.
class SidePanel : public QWidget {
public:
    explicit SidePanel(const GameView& board, QWidget* parent = nullptr);

    /// Call it when the board has another session.
    void startSession();

    /// Call it when the session may have changed.
    void refresh();

    /// Starts and ends level with the map, as far as its own contents allow.
    void alignWithBoard();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void showNames();

    const GameView* m_board;
    QWidget* m_contents;
    QLabel* m_mode;
    QLabel* m_map;
    QBoxLayout* m_figures;
    std::vector<PanelRowView*> m_rows;
    Overview* m_overview;
    KeyHintList* m_hints;
    QSize m_lastHint;
};

} // namespace snake::qt
