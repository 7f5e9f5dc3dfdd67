#pragma once

#include "core/session/game_choice.h"
#include "ui/qt/common/page.h"

#include <map>

class QLabel;
class QScrollArea;

namespace snake {
class Progress;
struct World;
} // namespace snake

namespace snake::qt {

class CardButton;

/// The level picker. Every level is open; the first that has not been passed has the focus.
class CampaignPage : public Page {
    Q_OBJECT

public:
    explicit CampaignPage(const Progress& progress);

signals:
    void gameChosen(const snake::GameChoice& choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeWorld(const World& world);
    [[nodiscard]] CardButton* makeLevel(int number, const Map& level);
    void showTotal();

    const Progress& m_progress;
    std::map<int, CardButton*> m_levels;
    QScrollArea* m_worlds = nullptr;
    QLabel* m_total;
    QLabel* m_pointedAt;
    Text m_pointedAtText;
};

} // namespace snake::qt
