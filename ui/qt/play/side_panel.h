#pragma once

#include "core/input/action.h"
#include "core/screens/descriptions.h"
#include "core/screens/hud/display.h"
#include "core/session/session.h"

#include <QWidget>

#include <vector>

class QBoxLayout;
class QLabel;

namespace snake::qt {

class GameView;
class KeyHintList;
class GameOverview;
class PanelRowView;
class ResultCard;
class SplitList;

/// Beside the board: the game's figures, its result, the overview and the keys. Its width never
/// depends on them, so that the board stays where it is.
class SidePanel : public QWidget {
    Q_OBJECT
public:
    explicit SidePanel(const GameView& board, QWidget* parent = nullptr);

    /// Call it when the board has another session.
    void startSession();

    /// Call it when the session may have changed.
    void refresh(const Banner& banner, const screens::GameResult& result, const GameKeys& keys);

    /// It shows from the next refresh(). An empty one shows nothing.
    void setNotice(const Text& notice);

    /// Starts and ends level with the map, as far as its own contents allow.
    void alignWithBoard();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void actionChosen(snake::Action action);
    void noticeSeen();

protected:
    bool event(QEvent* event) override;

private:
    void showRows(const std::vector<PanelRow>& rows);

    const GameView* m_board;
    QWidget* m_contents;
    QBoxLayout* m_figures;
    std::vector<PanelRowView*> m_rows;
    SplitList* m_splits;
    ResultCard* m_result;
    Text m_notice;
    QLabel* m_noticeLabel;
    GameOverview* m_overview;
    KeyHintList* m_hints;
};

} // namespace snake::qt
