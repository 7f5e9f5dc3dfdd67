#pragma once

#include "core/storage/settings.h"

#include <QDialog>

namespace snake::qt {

class ChoiceForm;
class GeneralForm;
class KeysForm;
class Preferences;

/// Every setting. The language, theme and volume show at once; OK saves, and Cancel puts all back.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Preferences& preferences, QWidget* parent);

    void done(int result) override;

private:
    [[nodiscard]] QWidget* makeTabs();
    [[nodiscard]] QWidget* makeButtons();
    [[nodiscard]] Settings edited() const;
    void load(const Settings& settings);
    void restoreDefaults();

    Preferences& m_preferences;
    GeneralForm* m_general;
    ChoiceForm* m_game;
    KeysForm* m_keys;
};

} // namespace snake::qt
