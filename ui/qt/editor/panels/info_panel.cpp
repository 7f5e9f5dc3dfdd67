#include "ui/qt/editor/panels/info_panel.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/settings/form_view.h"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace snake::qt {

InfoPanel::InfoPanel(EditorDocument& document, QWidget* parent)
    : QTabWidget(parent)
    , m_forms(document.editor(),
              [&document](MapInfo info, editor::MergeId mergeId) {
                  document.edit(&editor::MapEditor::setInfo, std::move(info), mergeId);
              })
    , m_map(addPage(msg::kMap))
    , m_level(addPage(message("Level")))
{
    nameAccessibly(tabBar(), message("Details"));
    m_map->rows()->setRowWrapPolicy(QFormLayout::WrapAllRows);
    present(document.map().info);
    // The list of starts depends on the cells. A stroke under way changes neither.
    connect(&document, &EditorDocument::checked, this,
            [this, &document] { present(document.map().info); });
    connect(&document, &EditorDocument::changed, this, [this, &document] {
        if (document.map().info != m_shown) {
            present(document.map().info);
        }
    });

    connect(this, &QTabWidget::currentChanged, this, &QWidget::updateGeometry);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, QWidget* now) {
        if (currentWidget()->isAncestorOf(now)) {
            static_cast<QScrollArea*>(currentWidget())->ensureWidgetVisible(now, 0, now->height());
        }
    });
}

InfoPanel::~InfoPanel()
{
    qApp->disconnect(this); // A field gives up the focus as it goes, which is after the tabs.
}

void InfoPanel::editName()
{
    setCurrentIndex(0);
    m_map->focusFirstField();
}

void InfoPanel::editGoal()
{
    setCurrentIndex(1);
    m_level->focusFirstField();
}

QSize InfoPanel::sizeHint() const
{
    const QWidget* form = static_cast<QScrollArea*>(currentWidget())->widget();
    return form->sizeHint() + QSize(0, tabBar()->sizeHint().height() + 8);
}

QSize InfoPanel::minimumSizeHint() const
{
    return {0, 4 * tabBar()->sizeHint().height()};
}

void InfoPanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        emit finished();
    } else {
        QTabWidget::keyPressEvent(event);
    }
}

FormView* InfoPanel::addPage(const Text& title)
{
    auto* form = new FormView(FormView::Look::Compact);
    form->rows()->setContentsMargins(0, 8, 0, 4);
    auto* content = new QVBoxLayout;
    content->addWidget(form);
    const int index = addTab(makeScrolling(content), {});
    keepTranslated(this, [this, index, title] { setTabText(index, translated(title)); });
    return form;
}

void InfoPanel::present(const MapInfo& info)
{
    m_shown = info;
    m_map->present(m_forms.mapForm());
    m_level->present(m_forms.levelForm());
}

} // namespace snake::qt
