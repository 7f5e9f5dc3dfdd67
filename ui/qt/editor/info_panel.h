#pragma once

#include "core/text/text.h"

#include <QTabWidget>

class QLineEdit;

namespace snake::qt {

class EditorDocument;
class LevelForm;

/// The fields of a map's header, on a Map tab and a Level tab.
class InfoPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit InfoPanel(EditorDocument& document, QWidget* parent = nullptr);
    ~InfoPanel() override;

    void editName();
    void editGoal();

    /// That of the tab on show, so that the short one leaves its room to the checks.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Enter or Esc in a field.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPage(const Text& title, QWidget* form);

    QLineEdit* m_name = nullptr;
    LevelForm* m_level;
};

} // namespace snake::qt
