#pragma once

#include "core/screens/pages/settings_forms.h"

#include <QDialog>

#include <map>

class QLabel;
class QTabWidget;

namespace snake::qt {

class FormView;
class Preferences;

/// Every setting. The language, theme and volume show at once; OK saves, and Cancel puts all back.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(screens::Navigator& navigator, Preferences& preferences, QWidget* parent);

    /// Follows the forms, whose list of maps may still be filling in.
    void present();

    void done(int result) override;

private:
    using Tab = screens::SettingsForms::Tab;

    void addTab(Tab tab);
    [[nodiscard]] QWidget* makeButtons();
    void showAdvice(const Text& advice);

    Preferences& m_preferences;
    screens::SettingsForms m_forms;
    std::map<Tab, FormView*> m_views;
    QTabWidget* m_tabs;
    QLabel* m_keysAdvice;
};

} // namespace snake::qt
