#pragma once

#include "core/play/profile.h"
#include "ui/qt/common/page.h"
#include "ui/qt/shell/destination.h"

class QAbstractButton;
class QLabel;

namespace snake::qt {

class CardButton;

/// The menu. Play has the focus, so that one key starts a game; all else is one step away.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Profile& profile);

    /// Says how the last game was left, until the player moves on.
    void showFarewell(const Text& farewell);

    /// Reads the profile again, as it does each time that it is shown.
    void refresh();

signals:
    void destinationChosen(snake::qt::Destination destination);
    void modeChosen(snake::Mode mode);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addMainRow();
    void addModes();
    void addLinks();
    CardButton* explained(CardButton* card, const Text& hint);
    void leadTo(Destination destination, const QAbstractButton* button);
    void showHint();

    Profile& m_profile;
    CardButton* m_play = nullptr;
    CardButton* m_continue = nullptr;
    std::array<CardButton*, kModes.size()> m_modes{};
    QLabel* m_hintLabel;
    Text m_hint;
    Text m_farewell;
};

} // namespace snake::qt
