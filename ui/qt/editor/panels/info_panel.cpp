#include "ui/qt/editor/panels/info_panel.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/panels/picture_button.h"
#include "ui/qt/settings/form_view.h"

#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace snake::qt {
namespace {

constexpr EnumTable<World, Message> kWorldNames({
    {World::Garden, message("a look", "Garden")},
    {World::Sea, message("a look", "Sea")},
    {World::Stars, message("a look", "Stars")},
    {World::Town, message("a look", "Town")},
    {World::Pit, message("a look", "Pit")},
});

/// A picture for the theme's own look, and one for each world's.
QWidget* makeLookPicker(EditorDocument& document)
{
    Tiles sample({2, 2}, Tile::wall());
    sample[{0, 1}] = Tile::floor();
    sample[{1, 1}] = Tile::food();

    auto* picker = new QWidget;
    auto* row = new QHBoxLayout(picker);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](std::optional<World> world, const Text& name) {
        auto* button = new PictureButton(sample, name, *picker);
        button->setWorld(world);
        button->setChecked(world == document.map().info.world);
        bindText(button, &QWidget::setToolTip, name);
        row->addWidget(button);
        QObject::connect(button, &QAbstractButton::clicked, &document, [&document, world] {
            MapInfo info = document.map().info;
            info.world = world;
            document.edit(&editor::MapEditor::setInfo, std::move(info), editor::MergeId::None);
        });
        QObject::connect(&document, &EditorDocument::checked, button, [&document, button, world] {
            button->setChecked(world == document.map().info.world);
        });
    };
    add(std::nullopt, message("a look", "Plain"));
    for (const World world : kEnumerators<World>) {
        add(world, kWorldNames[world]);
    }
    row->addStretch();
    return picker;
}

} // namespace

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
    present();
    addField(m_map->rows(), message("of a map", "Look"), makeLookPicker(document));
    connect(&document, &EditorDocument::checked, this, &InfoPanel::present);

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

void InfoPanel::present()
{
    m_map->present(m_forms.mapForm());
    m_level->present(m_forms.levelForm());
    updateGeometry();
}

} // namespace snake::qt
