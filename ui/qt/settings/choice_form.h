#pragma once

#include "core/session/game_choice.h"
#include "core/storage/map_library.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace snake::qt {

class ChoiceBox;

/// Edits a GameChoice. It shows only the rows that matter in the chosen mode.
class ChoiceForm : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceForm(const MapLibrary& maps);

    [[nodiscard]] const GameChoice& choice() const { return m_choice; }
    void setChoice(GameChoice choice);

signals:
    /// By the player.
    void changed();

private:
    struct ListedMap {
        std::string id;
        Text name;
        int starts = 0;
    };

    void addModeRows();
    void addMapRows();
    void addVersusRows();
    void addRuleRows();
    QSpinBox* makeSpinBox(Limits limits, void (ChoiceForm::*use)());
    void useFieldSize();
    void useFoods();
    void useSnakes();
    void noteEdit();
    void showChoice();
    void showMaps();

    GameChoice m_choice;
    std::vector<ListedMap> m_library;
    std::vector<std::string> m_offeredMaps; ///< As in m_map, where the empty field may follow.

    QFormLayout* m_form;
    ChoiceBox* m_mode = nullptr;
    QLabel* m_sentence = nullptr;
    ChoiceBox* m_map = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QSpinBox* m_players = nullptr;
    QSpinBox* m_bots = nullptr;
    ChoiceBox* m_strength = nullptr;
    QSpinBox* m_foods = nullptr;
    ChoiceBox* m_gear = nullptr;
    QCheckBox* m_wrap = nullptr;
};

} // namespace snake::qt
