#pragma once

#include "core/editor/info_forms.h"

#include <QTabWidget>

namespace snake::qt {

class EditorDocument;
class FormView;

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
    [[nodiscard]] FormView* addPage(const Text& title);
    void present();

    editor::InfoForms m_forms;
    FormView* m_map;
    FormView* m_level;
};

} // namespace snake::qt
