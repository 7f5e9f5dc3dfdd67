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

    [[nodiscard]] QSize sizeHint() const override;

private:
    void showNames();

    const GameView* m_board;
    QLabel* m_mode;
    QLabel* m_map;
    QBoxLayout* m_figures;
    std::vector<PanelRowView*> m_rows;
    Overview* m_overview;
    KeyHintList* m_hints;
};

} // namespace snake::qt
