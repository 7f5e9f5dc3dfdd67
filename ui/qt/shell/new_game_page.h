#pragma once

#include "core/session/game_choice.h"
#include "ui/qt/common/page.h"

class QLabel;
class QPushButton;

namespace snake {
class MapLibrary;
}

namespace snake::qt {

class ChoiceForm;
class MapPreview;

/// Chooses a game to play, or for the autopilot to play, beside a picture of its map.
class NewGamePage : public Page {
    Q_OBJECT

public:
    NewGamePage(const MapLibrary& maps, const GameChoice& choice);

signals:
    void gameChosen(const snake::GameChoice& choice);
    void levelsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool leadsToLevels() const;
    void showGame();
    void start();

    const MapLibrary& m_maps;
    ChoiceForm* m_form;
    MapPreview* m_preview;
    QLabel* m_remark;
    QPushButton* m_start;
};

} // namespace snake::qt
