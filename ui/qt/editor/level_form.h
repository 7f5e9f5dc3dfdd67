#pragma once

#include "ui/qt/editor/info_form.h"

namespace snake::qt {

/// The Level tab: a level's goal and stars, its rules, its rivals and its hint.
class LevelForm : public InfoForm {
public:
    explicit LevelForm(EditorDocument& document);

    void editGoal();

private:
    void addHeading(const Text& title);
    QSpinBox* addCount(const Text& label, std::optional<int> MapInfo::* member, int most,
                       const Text& placeholder, editor::Series series);
    void addStars();
    void addSeed();
    void addTimeLimit();
    void addGear();
    void addRivals();
    void addPlayerStart();
    void addTwists();
    void addHints();

    QSpinBox* m_goal;
};

} // namespace snake::qt
