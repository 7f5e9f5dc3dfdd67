#pragma once

#include "core/editor/history.h"
#include "core/text/text.h"

#include <QTabWidget>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace snake::qt {

class EditorDocument;

/// The fields of a map's header. Each keystroke reaches the document, so nothing is left pending.
class InfoPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit InfoPanel(EditorDocument& document, QWidget* parent = nullptr);

    void editName();
    void editGoal();

signals:
    /// Enter or Esc in a field.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFormLayout* addPage(const Text& title);
    QLineEdit* addText(QFormLayout* form, const Text& label, editor::Series series);
    QSpinBox* addNumber(QFormLayout* form, const Text& label, int most, editor::Series series);
    [[nodiscard]] MapInfo withField(MapInfo info, editor::Series series) const;
    void store(editor::Series series);
    void showInfo();

    EditorDocument& m_document;
    MapInfo m_shown;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_chineseName = nullptr;
    QLineEdit* m_author = nullptr;
    QSpinBox* m_goal = nullptr;
    QSpinBox* m_threeStars = nullptr;
    QSpinBox* m_twoStars = nullptr;
    QSpinBox* m_rivals = nullptr;
    QLineEdit* m_seed = nullptr;
};

} // namespace snake::qt
