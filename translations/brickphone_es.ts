<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AssetCommands</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Change the default</source>
        <translation>Cambiar el predeterminado</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hola</translation>
    </message>
</context>
<context>
    <name>AssetExport</name>
    <message>
        <source>no file format holds this kind of asset</source>
        <translation>ningún formato de archivo admite este tipo de recurso</translation>
    </message>
    <message>
        <source>The first that was left out is %1.</source>
        <translation>El primero que se ha omitido es %1.</translation>
    </message>
    <message>
        <source>Exported %1 of %2 to %3.</source>
        <translation>Exportados %1 de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>AssetOption</name>
    <message>
        <source>several assets are called &apos;%1&apos;; say one of %2</source>
        <translation>hay varios recursos llamados &apos;%1&apos;; indica uno de estos: %2</translation>
    </message>
    <message>
        <source>no asset is called &apos;%1&apos;; give a name, or one of %2</source>
        <translation>ningún recurso se llama &apos;%1&apos;; indica un nombre, o uno de %2</translation>
    </message>
</context>
<context>
    <name>AssetPurposes</name>
    <message>
        <source>Role: %1</source>
        <translation>Función: %1</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>Para: %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>AssetReader</name>
    <message>
        <source>this key is not known</source>
        <translation>esta clave no se conoce</translation>
    </message>
    <message>
        <source>text in quotes is needed</source>
        <translation>hace falta un texto entre comillas</translation>
    </message>
    <message>
        <source>a list in [ ] is needed</source>
        <translation>hace falta una lista entre [ ]</translation>
    </message>
    <message>
        <source>item %1 is not text in quotes</source>
        <translation>el elemento %1 no es un texto entre comillas</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2 is needed</source>
        <translation>hace falta un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a colour such as #84a458 is needed</source>
        <translation>hace falta un color como #84a458</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>&quot;%1&quot; no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>a tune has at most %1 notes</source>
        <translation>una melodía tiene como mucho %1 notas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pitch from C3 to B8, or &quot;rest&quot;, and a length from 1 to 65535</source>
        <translation>&quot;%1&quot; no es un tono de C3 a B8, o &quot;rest&quot;, y una duración de 1 a 65535</translation>
    </message>
    <message>
        <source>note %1</source>
        <translation>nota %1</translation>
    </message>
    <message>
        <source>a frame is from 1x1 to %1x%2, and a sprite has at most %3 of them</source>
        <translation>un fotograma mide de 1x1 a %1x%2, y un sprite tiene como mucho %3</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>this row does not match the first in frames or in width</source>
        <translation>esta fila no coincide con la primera en fotogramas o en anchura</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of # . - or a grey from 1 to 7</source>
        <translation>&apos;%1&apos; no es # . - ni un gris de 1 a 7</translation>
    </message>
    <message>
        <source>these frames differ in size from the first strip&apos;s</source>
        <translation>estos fotogramas no tienen el tamaño de los de la primera tira</translation>
    </message>
    <message>
        <source>a sprite has at most %1 frames</source>
        <translation>un sprite tiene como mucho %1 fotogramas</translation>
    </message>
    <message>
        <source>a font has one of &quot;characters&quot; for each frame, and other sprites have none</source>
        <translation>una fuente tiene en &quot;characters&quot; un carácter por fotograma, y los demás sprites ninguno</translation>
    </message>
    <message>
        <source>character U+%1 comes twice, or lies beyond U+FFFF</source>
        <translation>el carácter U+%1 está repetido o pasa de U+FFFF</translation>
    </message>
    <message>
        <source>strip %1</source>
        <translation>tira %1</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>un sprite necesita al menos un fotograma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one or four frames of %2x%3</source>
        <translation>&quot;%1&quot; necesita uno o cuatro fotogramas de %2x%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs frames of %2x%3</source>
        <translation>&quot;%1&quot; necesita fotogramas de %2x%3</translation>
    </message>
    <message>
        <source>a name of 1 to %1 characters is needed</source>
        <translation>hace falta un nombre de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>text of at most %1 bytes is needed</source>
        <translation>hace falta un texto de %1 bytes como máximo</translation>
    </message>
    <message>
        <source>a campaign has at most %1 stages</source>
        <translation>una campaña tiene como máximo %1 fases</translation>
    </message>
    <message>
        <source>15, 30 or 60 is needed</source>
        <translation>se necesita 15, 30 o 60</translation>
    </message>
    <message>
        <source>an object in { } is needed</source>
        <translation>se necesita un objeto entre { }</translation>
    </message>
    <message>
        <source>a name of at most %1 bytes is needed</source>
        <translation>se necesita un nombre de %1 bytes como máximo</translation>
    </message>
    <message>
        <source>a map has at most %1 objects, and names its sprite</source>
        <translation>un mapa tiene como máximo %1 objetos y nombra su sprite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an animation</source>
        <translation>&quot;%1&quot; no es una animación</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2 is needed for each frame</source>
        <translation>hace falta un número entero de %1 a %2 para cada fotograma</translation>
    </message>
    <message>
        <source>a palette has at most %1 swatches</source>
        <translation>una paleta tiene como máximo %1 muestras</translation>
    </message>
</context>
<context>
    <name>AssetWords</name>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletas</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Tunes</source>
        <translation>Melodías</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>Personalities</source>
        <translation>Personalidades</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>De reserva</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Open head</source>
        <translation>Boca abierta</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Fat body</source>
        <translation>Cuerpo abultado</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Fat corner</source>
        <translation>Esquina abultada</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Bicho</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Wall post</source>
        <translation>Poste de muro</translation>
    </message>
    <message>
        <source>Wall arm</source>
        <translation>Tramo de muro</translation>
    </message>
    <message>
        <source>Deadly edge</source>
        <translation>Borde mortal</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>Score font</source>
        <translation>Fuente del marcador</translation>
    </message>
    <message>
        <source>Menu font</source>
        <translation>Fuente de los menús</translation>
    </message>
    <message>
        <source>Large font</source>
        <translation>Fuente grande</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Key click</source>
        <translation>Clic de tecla</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>Confirmación</translation>
    </message>
    <message>
        <source>Music in play</source>
        <translation>Música del juego</translation>
    </message>
    <message>
        <source>Eating</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Eating a bonus</source>
        <translation>Comer un premio</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>%1 of %2 KB</source>
        <translation>%1 de %2 KB</translation>
    </message>
    <message>
        <source>Add maze</source>
        <translation>Añadir laberinto</translation>
    </message>
    <message>
        <source>Add sprite</source>
        <translation>Añadir sprite</translation>
    </message>
    <message>
        <source>Add palette</source>
        <translation>Añadir paleta</translation>
    </message>
    <message>
        <source>Add tune</source>
        <translation>Añadir melodía</translation>
    </message>
    <message>
        <source>Add mode</source>
        <translation>Añadir modo</translation>
    </message>
    <message>
        <source>Add personality</source>
        <translation>Añadir personalidad</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Cubos</translation>
    </message>
    <message>
        <source>Add cube</source>
        <translation>Añadir cubo</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Add stage</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Add campaign</source>
        <translation>Añadir campaña</translation>
    </message>
    <message>
        <source>Placed food</source>
        <translation>Comida colocada</translation>
    </message>
    <message>
        <source>Open exit</source>
        <translation>Salida abierta</translation>
    </message>
    <message>
        <source>Shut exit</source>
        <translation>Salida cerrada</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>Portal A</source>
        <translation>Portal A</translation>
    </message>
    <message>
        <source>Portal B</source>
        <translation>Portal B</translation>
    </message>
    <message>
        <source>Portal C</source>
        <translation>Portal C</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Sentido único</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Compuerta</translation>
    </message>
    <message>
        <source>Closing shutter</source>
        <translation>Compuerta cerrándose</translation>
    </message>
    <message>
        <source>Open shutter</source>
        <translation>Compuerta abierta</translation>
    </message>
    <message>
        <source>Patroller</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Iconos</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Taking a key</source>
        <translation>Recoger una llave</translation>
    </message>
    <message>
        <source>Doors opening</source>
        <translation>Se abren las puertas</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>One-way cell</source>
        <translation>Casilla de sentido único</translation>
    </message>
    <message>
        <source>Shutter warning</source>
        <translation>Aviso de compuerta</translation>
    </message>
    <message>
        <source>Patroller nearby</source>
        <translation>Guardia cerca</translation>
    </message>
    <message>
        <source>Exit opening</source>
        <translation>Se abre la salida</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Add script</source>
        <translation>Añadir script</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Add map</source>
        <translation>Añadir mapa</translation>
    </message>
    <message>
        <source>Spare font</source>
        <translation>Fuente de reserva</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>How many games to play. The default is 100.</source>
        <translation>Cuántas partidas jugar. Por defecto, 100.</translation>
    </message>
    <message>
        <source>Games won: %1 of %2</source>
        <translation>Partidas ganadas: %1 de %2</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Media de pasos: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Media de puntos: %1</translation>
    </message>
    <message>
        <source>Steps a second: %1</source>
        <translation>Pasos por segundo: %1</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>this is not a backup of a handheld</source>
        <translation>esto no es una copia de seguridad de una consola</translation>
    </message>
    <message>
        <source>this backup needs a newer Brickphone</source>
        <translation>esta copia de seguridad necesita un Brickphone más reciente</translation>
    </message>
    <message>
        <source>the backup is damaged</source>
        <translation>la copia de seguridad está dañada</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backing up the pack</source>
        <translation>Copiando el paquete</translation>
    </message>
    <message>
        <source>Backing up scores and settings</source>
        <translation>Copiando récords y ajustes</translation>
    </message>
    <message>
        <source>What the board held is kept in %1.</source>
        <translation>Lo que había en la placa se conserva en %1.</translation>
    </message>
    <message>
        <source>The pack on the board is damaged. The backup holds its bytes, but can restore only the scores and settings.</source>
        <translation>El paquete de la placa está dañado. La copia guarda sus bytes, pero solo puede restaurar los récords y los ajustes.</translation>
    </message>
    <message>
        <source>The board&apos;s firmware cannot restore a pack and scores in one step. Flash the firmware first; pack and scores stay.</source>
        <translation>El firmware de la placa no puede restaurar el paquete y los récords de una vez. Graba antes el firmware; el paquete y los récords se conservan.</translation>
    </message>
    <message>
        <source>The pack, scores and settings were restored.</source>
        <translation>Se han restaurado el paquete, los récords y los ajustes.</translation>
    </message>
    <message>
        <source>The scores and settings were restored. The pack in the backup is damaged, so the board keeps its own.</source>
        <translation>Se han restaurado los récords y los ajustes. El paquete de la copia está dañado, así que la placa conserva el suyo.</translation>
    </message>
    <message>
        <source>The scores and settings were restored. The backup has no pack, so the board keeps its own.</source>
        <translation>Se han restaurado los récords y los ajustes. La copia no tiene paquete, así que la placa conserva el suyo.</translation>
    </message>
    <message>
        <source>The board holds either the restored backup or all that it had before, never a mixture.</source>
        <translation>La placa tiene la copia restaurada o todo lo que tenía antes, nunca una mezcla.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>no backup could be written here, so nothing was replaced</source>
        <translation>no se pudo escribir aquí una copia de seguridad, así que no se ha reemplazado nada</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>%1 to make it beatable.</source>
        <translation>%1 para que se pueda superar.</translation>
    </message>
    <message>
        <source>The pack takes %1 of %2 KB.</source>
        <translation>El paquete ocupa %1 de %2 KB.</translation>
    </message>
    <message>
        <source>A pack, or a maze as text.</source>
        <translation>Un paquete, o un laberinto en texto.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Errores: %1. Avisos: %2.</translation>
    </message>
    <message>
        <source>its format is %1, and check takes a pack or a maze as text; add it to a pack with &apos;brickphone import FILE --into PACK&apos;, and check that</source>
        <translation>su formato es %1, y check admite un paquete o un laberinto en texto; añádelo a un paquete con &apos;brickphone import ARCHIVO --into PAQUETE&apos; y comprueba ese</translation>
    </message>
    <message>
        <source>It keeps the rules of the Nokia 3310 Jam.</source>
        <translation>Cumple las reglas de la Nokia 3310 Jam.</translation>
    </message>
    <message>
        <source>Check a pack against the rules of the Nokia 3310 Jam too.</source>
        <translation>Comprobar también si un paquete cumple las reglas de la Nokia 3310 Jam.</translation>
    </message>
</context>
<context>
    <name>Clashes</name>
    <message>
        <source>Phone key %1</source>
        <translation>Tecla %1 del teléfono</translation>
    </message>
    <message>
        <source>%1 does not work for “%2”, because “%3” has it.</source>
        <translation>%1 no funciona para «%2», porque la usa «%3».</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play in this terminal.</source>
        <translation>Jugar en este terminal.</translation>
    </message>
    <message>
        <source>Play a game from a string of keys, and print each step.</source>
        <translation>Jugar una partida con una cadena de teclas y mostrar cada paso.</translation>
    </message>
    <message>
        <source>Describe a replay, or make a GIF of it.</source>
        <translation>Describir una repetición o convertirla en GIF.</translation>
    </message>
    <message>
        <source>Let the perfect player play, and print how it did.</source>
        <translation>Dejar jugar al jugador perfecto y mostrar cómo le fue.</translation>
    </message>
    <message>
        <source>Write a copy of the built-in pack.</source>
        <translation>Escribir una copia del paquete integrado.</translation>
    </message>
    <message>
        <source>List the problems in a pack or a maze file.</source>
        <translation>Enumerar los problemas de un paquete o de un laberinto.</translation>
    </message>
    <message>
        <source>Print what another program&apos;s file holds.</source>
        <translation>Mostrar lo que contiene un archivo de otro programa.</translation>
    </message>
    <message>
        <source>Add a picture, palette, tune or maze to a pack.</source>
        <translation>Añadir a un paquete una imagen, paleta, melodía o laberinto.</translation>
    </message>
    <message>
        <source>Write one of a pack&apos;s assets for another program.</source>
        <translation>Escribir un recurso de un paquete para otro programa.</translation>
    </message>
    <message>
        <source>List the handhelds that are plugged in.</source>
        <translation>Enumerar las consolas enchufadas.</translation>
    </message>
    <message>
        <source>Print a handheld&apos;s firmware, board and pack.</source>
        <translation>Mostrar el firmware, la placa y el paquete de una consola.</translation>
    </message>
    <message>
        <source>Send a pack to a handheld.</source>
        <translation>Enviar un paquete a una consola.</translation>
    </message>
    <message>
        <source>Fetch a handheld&apos;s pack.</source>
        <translation>Traer el paquete de una consola.</translation>
    </message>
    <message>
        <source>Save a handheld&apos;s pack, scores and settings.</source>
        <translation>Guardar el paquete, los récords y los ajustes de una consola.</translation>
    </message>
    <message>
        <source>Put a backup on a handheld.</source>
        <translation>Poner una copia de seguridad en una consola.</translation>
    </message>
    <message>
        <source>Press keys on a handheld.</source>
        <translation>Pulsar teclas en una consola.</translation>
    </message>
    <message>
        <source>Save a handheld&apos;s screen.</source>
        <translation>Guardar la pantalla de una consola.</translation>
    </message>
    <message>
        <source>Update a handheld&apos;s firmware.</source>
        <translation>Actualizar el firmware de una consola.</translation>
    </message>
    <message>
        <source>Work with a real handheld.</source>
        <translation>Trabajar con una consola real.</translation>
    </message>
    <message>
        <source>Design a pack, with the phone running live.</source>
        <translation>Diseñar un paquete con el teléfono en marcha.</translation>
    </message>
    <message>
        <source>Play Snake II, or any other pack, on the emulated phone.</source>
        <translation>Jugar a Snake II, o a cualquier otro paquete, en el teléfono emulado.</translation>
    </message>
    <message>
        <source>Other commands, each with its own --help:</source>
        <translation>Otras órdenes, cada una con su --help:</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>The command &apos;%1&apos; must come before its options.</source>
        <translation>La orden &apos;%1&apos; debe ir antes de sus opciones.</translation>
    </message>
    <message>
        <source>List the top scores and the paused game.</source>
        <translation>Mostrar los récords y la partida en pausa.</translation>
    </message>
    <message>
        <source>Find keys that win a maze, or each stage of a pack.</source>
        <translation>Buscar teclas que superen un laberinto o cada fase de un paquete.</translation>
    </message>
    <message>
        <source>Write a pack as one web page.</source>
        <translation>Escribir un paquete como una sola página web.</translation>
    </message>
    <message>
        <source>Let the cube&apos;s snake play, and print how it did.</source>
        <translation>Dejar jugar a la serpiente del cubo y mostrar el resultado.</translation>
    </message>
    <message>
        <source>Write the firmware to an LED cube.</source>
        <translation>Grabar el firmware en un cubo de LED.</translation>
    </message>
    <message>
        <source>Work with the LED cube.</source>
        <translation>Trabajar con el cubo de LED.</translation>
    </message>
    <message>
        <source>Print or change a handheld&apos;s wiring.</source>
        <translation>Mostrar o cambiar el cableado de una consola.</translation>
    </message>
    <message>
        <source>Print or change a handheld&apos;s settings.</source>
        <translation>Mostrar o cambiar los ajustes de una consola.</translation>
    </message>
    <message>
        <source>Print a handheld&apos;s top scores.</source>
        <translation>Mostrar los récords de una consola.</translation>
    </message>
    <message>
        <source>Switch a handheld off.</source>
        <translation>Apagar una consola.</translation>
    </message>
</context>
<context>
    <name>Compiler</name>
    <message>
        <source>a pack holds at most %1 assets of this kind</source>
        <translation>un paquete admite como mucho %1 recursos de este tipo</translation>
    </message>
    <message>
        <source>the pack would take %1 KB, and the handheld has room for %2 KB</source>
        <translation>el paquete ocuparía %1 KB, y en la consola caben %2 KB</translation>
    </message>
    <message>
        <source>a value is out of range</source>
        <translation>hay un valor fuera de rango</translation>
    </message>
    <message>
        <source>a tune has at most %1 notes and rests</source>
        <translation>una melodía tiene como mucho %1 notas y silencios</translation>
    </message>
    <message>
        <source>a note or the tempo is out of range</source>
        <translation>una nota o el tempo están fuera de rango</translation>
    </message>
    <message>
        <source>a sprite has at most %1 frames</source>
        <translation>un sprite tiene como mucho %1 fotogramas</translation>
    </message>
    <message>
        <source>the frames do not fit the sprite&apos;s role</source>
        <translation>los fotogramas no encajan en la función del sprite</translation>
    </message>
    <message>
        <source>a name has at most %1 characters</source>
        <translation>un nombre tiene como mucho %1 caracteres</translation>
    </message>
    <message>
        <source>a text has at most %L1 characters</source>
        <translation>un texto tiene como máximo %L1 caracteres</translation>
    </message>
    <message>
        <source>a map is at most %1x%1, with at most %2 objects</source>
        <translation>un mapa mide como máximo %1x%1 y tiene como máximo %2 objetos</translation>
    </message>
</context>
<context>
    <name>CubeCommands</name>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Which of the pack&apos;s cubes. The default is the first.</source>
        <translation>Qué cubo del paquete. Por defecto, el primero.</translation>
    </message>
    <message>
        <source>The pack has no cubes.</source>
        <translation>El paquete no tiene cubos.</translation>
    </message>
    <message>
        <source>No cube was found. Plug it in, with a cable that carries data, and name its port with --port.</source>
        <translation>No se ha encontrado ningún cubo. Enchúfalo con un cable de datos e indica su puerto con --port.</translation>
    </message>
    <message>
        <source>Name the cube&apos;s port with --port, since other devices look the same on USB. It may be: %1</source>
        <translation>Indica el puerto del cubo con --port, porque otros aparatos se ven igual por USB. Puede ser: %1</translation>
    </message>
    <message>
        <source>The cube commands are: %1.</source>
        <translation>Las órdenes del cubo son: %1.</translation>
    </message>
    <message>
        <source>How many games to play. The default is 1000.</source>
        <translation>Cuántas partidas jugar. Por defecto, 1000.</translation>
    </message>
    <message>
        <source>The same seed plays the same games. The default is 1.</source>
        <translation>La misma semilla juega las mismas partidas. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Games won: %1 of %2</source>
        <translation>Partidas ganadas: %1 de %2</translation>
    </message>
    <message>
        <source>Mean length: %1</source>
        <translation>Longitud media: %1</translation>
    </message>
    <message>
        <source>Mean seconds: %1</source>
        <translation>Media de segundos: %1</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>RUTA</translation>
    </message>
    <message>
        <source>The cube&apos;s serial port, such as /dev/ttyUSB0.</source>
        <translation>El puerto serie del cubo, como /dev/ttyUSB0.</translation>
    </message>
    <message>
        <source>The firmware is written and verified: %L1 bytes.</source>
        <translation>Firmware grabado y verificado: %L1 bytes.</translation>
    </message>
</context>
<context>
    <name>CubeDrawings</name>
    <message>
        <source>A move every %1 ms</source>
        <translation>Un paso cada %1 ms</translation>
    </message>
    <message>
        <source>At length %1</source>
        <translation>Con longitud %1</translation>
    </message>
    <message>
        <source>Hunger %1, caution %2, whim %3,</source>
        <translation>Hambre %1, cautela %2, capricho %3,</translation>
    </message>
    <message>
        <source>straightness %1, shyness %2</source>
        <translation>rectitud %1, timidez %2</translation>
    </message>
    <message>
        <source>Seat the cube here</source>
        <translation>Encaja aquí el cubo</translation>
    </message>
    <message>
        <source>Switch at USB</source>
        <translation>Selector en USB</translation>
    </message>
    <message>
        <source>Cable to the computer</source>
        <translation>Cable al ordenador</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>On the cube</source>
        <translation>En el cubo</translation>
    </message>
    <message>
        <source>In the open pack</source>
        <translation>En el paquete abierto</translation>
    </message>
</context>
<context>
    <name>CubeFirmware</name>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>the firmware file is damaged</source>
        <translation>el archivo del firmware está dañado</translation>
    </message>
    <message>
        <source>this firmware is for a larger chip</source>
        <translation>este firmware es para un chip más grande</translation>
    </message>
    <message>
        <source>the firmware file is cut short</source>
        <translation>el archivo del firmware está incompleto</translation>
    </message>
    <message>
        <source>This build has no firmware for the cube. Add it with “%1”.</source>
        <translation>Esta compilación no tiene firmware para el cubo. Añádelo con «%1».</translation>
    </message>
    <message>
        <source>The cube&apos;s firmware file is from another version of Brickphone.</source>
        <translation>El archivo del firmware del cubo es de otra versión de Brickphone.</translation>
    </message>
</context>
<context>
    <name>CubeSimulator</name>
    <message>
        <source>the cube&apos;s boot loader is missing. Install the package arduino-core-avr.</source>
        <translation>falta el cargador de arranque del cubo. Instala el paquete arduino-core-avr.</translation>
    </message>
    <message>
        <source>this is not a cube&apos;s flash, which has %1 bytes</source>
        <translation>esta no es la memoria flash de un cubo, que tiene %1 bytes</translation>
    </message>
    <message>
        <source>no serial port could be made: %1</source>
        <translation>no se ha podido crear un puerto serie: %1</translation>
    </message>
</context>
<context>
    <name>Device</name>
    <message>
        <source>PATH</source>
        <translation>RUTA</translation>
    </message>
    <message>
        <source>The board&apos;s serial port, if it is not found by itself.</source>
        <translation>El puerto serie de la placa, si no se encuentra solo.</translation>
    </message>
    <message>
        <source>Several boards are plugged in. Name one with --port; “device list” shows them.</source>
        <translation>Hay varias placas enchufadas. Indica una con --port; «device list» las muestra.</translation>
    </message>
    <message>
        <source>%1: Brickphone %2, board %3, pack “%4”</source>
        <translation>%1: Brickphone %2, placa %3, paquete «%4»</translation>
    </message>
    <message>
        <source>The file that was there is kept in %1.</source>
        <translation>El archivo que había se conserva en %1.</translation>
    </message>
    <message>
        <source>Every command takes it, after its own name.</source>
        <translation>Todas las órdenes lo admiten, después de su nombre.</translation>
    </message>
    <message>
        <source>The device commands are: %1.</source>
        <translation>Las órdenes de device son: %1.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each board.</source>
        <translation>Mostrar una línea de JSON por placa.</translation>
    </message>
    <message>
        <source>a Pico with other firmware</source>
        <translation>una Pico con otro firmware</translation>
    </message>
    <message>
        <source>%1: a Pico that waits for firmware</source>
        <translation>%1: una Pico que espera un firmware</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>No se ha encontrado ninguna placa.</translation>
    </message>
    <message>
        <source>The pack on the board is damaged, so it plays the built-in one.</source>
        <translation>El paquete de la placa está dañado, así que usa el integrado.</translation>
    </message>
    <message>
        <source>The .brick file to send.</source>
        <translation>El archivo .brick que enviar.</translation>
    </message>
    <message>
        <source>The .brick file to write.</source>
        <translation>El archivo .brick que escribir.</translation>
    </message>
    <message>
        <source>The .brickbackup file to write.</source>
        <translation>El archivo .brickbackup que escribir.</translation>
    </message>
    <message>
        <source>The .brickbackup file to restore.</source>
        <translation>El archivo .brickbackup que restaurar.</translation>
    </message>
    <message>
        <source>“%1” is not a key. The keys are: %2</source>
        <translation>«%1» no es una tecla. Las teclas son: %2</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>La imagen que escribir.</translation>
    </message>
    <message>
        <source>The firmware, if not the bundled one.</source>
        <translation>El firmware, si no es el incluido.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>Where the RPI-RP2 drive is, or will be.</source>
        <translation>Dónde está, o estará, la unidad RPI-RP2.</translation>
    </message>
    <message>
        <source>Allow a file that is not Brickphone&apos;s firmware.</source>
        <translation>Admitir un archivo que no sea el firmware de Brickphone.</translation>
    </message>
    <message>
        <source>this is not Brickphone&apos;s firmware; --other-firmware flashes it all the same</source>
        <translation>este no es el firmware de Brickphone; --other-firmware lo graba de todos modos</translation>
    </message>
    <message>
        <source>No board was found. Plug it in, with a cable that carries data, or name its port with --port.</source>
        <translation>No se ha encontrado ninguna placa. Enchúfala con un cable de datos o indica su puerto con --port.</translation>
    </message>
    <message>
        <source>this firmware is for board %1, not %2, and their pins differ; if the board really is a %1, say --board %1</source>
        <translation>este firmware es para la placa %1, no para la %2, y sus pines son distintos; si la placa es de verdad una %1, indica --board %1</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Está apagada.</translation>
    </message>
    <message>
        <source>Battery: %1%, %2 mV</source>
        <translation>Batería: %1 %, %2 mV</translation>
    </message>
    <message>
        <source>Free: %1 KB for the pack, %2 KB for scores</source>
        <translation>Libre: %1 KB para el paquete, %2 KB para los récords</translation>
    </message>
    <message>
        <source>The firmware is behind this program&apos;s. “device flash” updates it.</source>
        <translation>El firmware es anterior al de este programa. «device flash» lo actualiza.</translation>
    </message>
    <message>
        <source>Say which board this is, so that no pin is driven by a guess:</source>
        <translation>Indica qué placa es, para no activar ningún pin a ciegas:</translation>
    </message>
    <message>
        <source>For other pins, add --wiring NAME=VALUE,... Nothing was written.</source>
        <translation>Para otros pines, añade --wiring NOMBRE=VALOR,... No se ha escrito nada.</translation>
    </message>
    <message>
        <source>pin %1</source>
        <translation>pin %1</translation>
    </message>
    <message>
        <source>BOARD</source>
        <translation>PLACA</translation>
    </message>
    <message>
        <source>One of %1. A board that runs Brickphone keeps its wiring without this.</source>
        <translation>Una de estas: %1. Sin esta opción, una placa que ya tiene Brickphone conserva su cableado.</translation>
    </message>
    <message>
        <source>NAME=VALUE,...</source>
        <translation>NOMBRE=VALOR,...</translation>
    </message>
    <message>
        <source>How the wiring differs from that board&apos;s; see “device wiring”.</source>
        <translation>En qué difiere el cableado del de esa placa; consulta «device wiring».</translation>
    </message>
    <message>
        <source>--wiring needs Brickphone&apos;s own firmware.</source>
        <translation>--wiring necesita el firmware propio de Brickphone.</translation>
    </message>
    <message>
        <source>Start from the wiring of %1.</source>
        <translation>Partir del cableado de %1.</translation>
    </message>
    <message>
        <source>What to change, such as buzzer=GP22, motor=none or rotation=180.</source>
        <translation>Qué cambiar, como buzzer=GP22, motor=none o rotation=180.</translation>
    </message>
    <message>
        <source>The board&apos;s wiring is not known. Name one of: %1.</source>
        <translation>No se conoce el cableado de la placa. Indica una de estas: %1.</translation>
    </message>
    <message>
        <source>Set it, from 0 to %1.</source>
        <translation>Ajustarlo, de 0 a %1.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
</context>
<context>
    <name>Drives</name>
    <message>
        <source>UDisks2 could not mount the board&apos;s drive (%1). Mount it yourself, and choose its folder.</source>
        <translation>UDisks2 no pudo montar la unidad de la placa (%1). Móntala tú y elige su carpeta.</translation>
    </message>
    <message>
        <source>real drives are not written while %1 is set</source>
        <translation>no se escribe en unidades reales mientras %1 esté definida</translation>
    </message>
    <message>
        <source>This is a Pico 2, with an RP2350 chip. Brickphone&apos;s firmware needs the first Pico, with an RP2040.</source>
        <translation>Esta es una Pico 2, con un chip RP2350. El firmware de Brickphone necesita la primera Pico, con un RP2040.</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Only mazes, sprites, palettes and tunes can be exported. Import the others from the pack itself.</source>
        <translation>Solo se exportan laberintos, sprites, paletas y melodías. Importa lo demás desde el propio paquete.</translation>
    </message>
    <message>
        <source>End the file&apos;s name with one of %1, or give --format.</source>
        <translation>Termina el nombre del archivo en uno de %1, o indica --format.</translation>
    </message>
    <message>
        <source>NAME, KIND:NAME or KIND:INDEX, such as Title or maze:3.</source>
        <translation>NOMBRE, TIPO:NOMBRE o TIPO:ÍNDICE, como Title o maze:3.</translation>
    </message>
    <message>
        <source>PACK</source>
        <translation>PAQUETE</translation>
    </message>
    <message>
        <source>The pack that holds the asset. The default is the built-in one.</source>
        <translation>El paquete que contiene el recurso. Por defecto, el integrado.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>FORMATO</translation>
    </message>
    <message>
        <source>The format, whatever the suffix.</source>
        <translation>El formato, sea cual sea la extensión.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>One frame, from 1, and not the whole strip.</source>
        <translation>Un solo fotograma, desde 1, en vez de toda la tira.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Its suffix gives the format.</source>
        <translation>El archivo que escribir, o - para la salida estándar. Su extensión indica el formato.</translation>
    </message>
    <message>
        <source>Pixels to a dot or a cell, in a PNG or a GIF.</source>
        <translation>Píxeles por punto o casilla, en un PNG o un GIF.</translation>
    </message>
    <message>
        <source>--scale is for PNG and GIF alone.</source>
        <translation>--scale es solo para PNG y GIF.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Whether the snake comes back in at the other side, or crashes.</source>
        <translation>Si la serpiente vuelve por el otro lado o choca.</translation>
    </message>
    <message>
        <source>How many cells the snake covers at first.</source>
        <translation>Cuántas casillas ocupa la serpiente al principio.</translation>
    </message>
    <message>
        <source>The time left to turn away from a crash. With none, the first touch kills.</source>
        <translation>El tiempo que queda para esquivar un choque. Sin margen, el primer roce mata.</translation>
    </message>
    <message>
        <source>How much shorter the step gets with each food.</source>
        <translation>Cuánto se acorta el paso con cada comida.</translation>
    </message>
    <message>
        <source>The step never gets shorter than this at level 7.</source>
        <translation>En el nivel 7 el paso nunca baja de aquí.</translation>
    </message>
    <message>
        <source>Pace of each level</source>
        <translation>Ritmo de cada nivel</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Added to each food for each level.</source>
        <translation>Se suman a cada comida por cada nivel.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>When a bonus comes out.</source>
        <translation>Cuándo sale un premio.</translation>
    </message>
    <message>
        <source>A bonus comes after this many foods, or by chance after one in this many.</source>
        <translation>Sale un premio tras este número de comidas, o al azar tras una de cada tantas.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>A creature covers two cells and a packet one.</source>
        <translation>Un bicho ocupa dos casillas y una ficha, una.</translation>
    </message>
    <message>
        <source>Timed in</source>
        <translation>Se mide en</translation>
    </message>
    <message>
        <source>How long the bonus stays.</source>
        <translation>Cuánto se queda el premio.</translation>
    </message>
    <message>
        <source>Added to the bonus for each level.</source>
        <translation>Se suman al premio por cada nivel.</translation>
    </message>
    <message>
        <source>How many cells the snake gains by eating it.</source>
        <translation>Cuántas casillas gana la serpiente al comerlo.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>The dots that are on.</source>
        <translation>Los puntos encendidos.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Backlight</source>
        <translation>Luz de fondo</translation>
    </message>
    <message>
        <source>The light near the lamps.</source>
        <translation>La luz cerca de las lámparas.</translation>
    </message>
    <message>
        <source>Ghosting</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>How slowly the dots change. At 100% they are as slow as the real panel.</source>
        <translation>La lentitud con que cambian los puntos. Al 100% son tan lentos como en el panel real.</translation>
    </message>
    <message>
        <source>Gap strength</source>
        <translation>Fuerza de las juntas</translation>
    </message>
    <message>
        <source>How clearly the lines between the dots show.</source>
        <translation>Cuánto se ven las líneas entre los puntos.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>The shadow that dark dots cast on the reflector.</source>
        <translation>La sombra de los puntos oscuros sobre el reflector.</translation>
    </message>
    <message>
        <source>Colours in play</source>
        <translation>Colores del juego</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>Whether food, bonus and snake have colours of their own.</source>
        <translation>Si la comida, el premio y la serpiente tienen colores propios.</translation>
    </message>
    <message>
        <source>The colour of the food.</source>
        <translation>El color de la comida.</translation>
    </message>
    <message>
        <source>The colour of the bonus.</source>
        <translation>El color del premio.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>The snake shades from this colour to the tail&apos;s.</source>
        <translation>La serpiente pasa de este color al de la cola.</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>The snake shades from the head&apos;s colour to this.</source>
        <translation>La serpiente pasa del color de la cabeza a este.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>How much of the colour wheel the body runs through.</source>
        <translation>Qué parte del círculo cromático recorre el cuerpo.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>The light around the snake and the food, and the burst on eating.</source>
        <translation>La luz alrededor de la serpiente y de la comida, y el destello al comer.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Faint circuit traces behind the board.</source>
        <translation>Tenues pistas de circuito detrás del tablero.</translation>
    </message>
    <message>
        <source>How the demo snake weighs its moves</source>
        <translation>Cómo sopesa sus movimientos la serpiente de la demo</translation>
    </message>
    <message>
        <source>How strongly it heads for the food.</source>
        <translation>Con cuánto empeño va hacia la comida.</translation>
    </message>
    <message>
        <source>How much it likes to keep going straight.</source>
        <translation>Cuánto le gusta seguir recto.</translation>
    </message>
    <message>
        <source>How much it likes to keep room around it.</source>
        <translation>Cuánto le gusta tener sitio alrededor.</translation>
    </message>
    <message>
        <source>How long it avoids food that has only just appeared.</source>
        <translation>Cuánto tiempo evita la comida recién aparecida.</translation>
    </message>
    <message>
        <source>How strongly it heads for the bonus.</source>
        <translation>Con cuánto empeño va hacia el premio.</translation>
    </message>
    <message>
        <source>How much is left to chance.</source>
        <translation>Cuánto deja al azar.</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>Dan la vuelta</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Mortales</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Bicho</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milisegundos</translation>
    </message>
    <message>
        <source>Neither theme</source>
        <translation>Ningún tema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Monochrome</source>
        <translation>Monocromo</translation>
    </message>
    <message>
        <source>Coloured</source>
        <translation>En color</translation>
    </message>
    <message>
        <source>The dots that are off. The gap and the backlight follow it.</source>
        <translation>Los puntos apagados. La junta y la luz de fondo lo siguen.</translation>
    </message>
    <message>
        <source>Food placement</source>
        <translation>Reparto de la comida</translation>
    </message>
    <message>
        <source>Food can follow the real phone&apos;s random numbers, or better mixed ones (xorshift).</source>
        <translation>La comida puede seguir los números aleatorios del teléfono real u otros mejor mezclados (xorshift).</translation>
    </message>
    <message>
        <source>The length of this level&apos;s step, relative to level 7&apos;s: twice the number is half the speed.</source>
        <translation>Lo que dura el paso de este nivel respecto al del nivel 7: el doble es la mitad de velocidad.</translation>
    </message>
    <message>
        <source>The unit of the next two values.</source>
        <translation>La unidad de los dos valores siguientes.</translation>
    </message>
    <message>
        <source>Stays for</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>How long the bonus blinks before it goes.</source>
        <translation>Cuánto parpadea el premio antes de irse.</translation>
    </message>
    <message>
        <source>Added for each step left on the countdown, or each second if the bonus is timed in milliseconds.</source>
        <translation>Se suman por cada paso que quede en la cuenta atrás, o por cada segundo si el premio se mide en milisegundos.</translation>
    </message>
    <message>
        <source>Automatic with</source>
        <translation>Automática con</translation>
    </message>
    <message>
        <source>With the phone&apos;s palette set to Automatic, this palette is used under this desktop theme.</source>
        <translation>Con la paleta del teléfono en Automático, se usa esta paleta con este tema del escritorio.</translation>
    </message>
    <message>
        <source>Colours of tiles</source>
        <translation>Colores de las piezas</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>One-way cells</source>
        <translation>Casillas de sentido único</translation>
    </message>
    <message>
        <source>Shutters</source>
        <translation>Compuertas</translation>
    </message>
    <message>
        <source>Patrollers</source>
        <translation>Guardias</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>The colour of a ripe dot.</source>
        <translation>El color de un punto maduro.</translation>
    </message>
    <message>
        <source>How fast the three colours go round the colour wheel together.</source>
        <translation>Lo rápido que giran juntos los tres colores por el círculo cromático.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>How long a move lasts. It is rounded to whole frames of 20 ms.</source>
        <translation>Lo que dura un paso. Se redondea a fotogramas enteros de 20 ms.</translation>
    </message>
    <message>
        <source>The snake wins when it covers this many lights.</source>
        <translation>La serpiente gana cuando cubre este número de luces.</translation>
    </message>
    <message>
        <source>As on the phone</source>
        <translation>Como en el teléfono</translation>
    </message>
    <message>
        <source>More random</source>
        <translation>Más aleatorio</translation>
    </message>
    <message>
        <source>Regularly</source>
        <translation>Con regularidad</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casillas</translation>
    </message>
    <message>
        <source> points</source>
        <translation> puntos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>A step takes</source>
        <translation>Un paso dura</translation>
    </message>
    <message>
        <source>How long the snake takes to move one cell when a game begins at level 7. Less is faster.</source>
        <translation>Lo que tarda la serpiente en avanzar una casilla al empezar una partida en el nivel 7. Menos es más rápido.</translation>
    </message>
    <message>
        <source>Speed-up with each food</source>
        <translation>Aceleración por comida</translation>
    </message>
    <message>
        <source>The snake starts at</source>
        <translation>Longitud inicial</translation>
    </message>
    <message>
        <source>A bonus appears</source>
        <translation>Aparece un premio</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A food scores</source>
        <translation>Una comida vale</translation>
    </message>
    <message>
        <source>What each food scores, whatever the level.</source>
        <translation>Lo que vale cada comida, sea cual sea el nivel.</translation>
    </message>
    <message>
        <source>and for each level</source>
        <translation>y por cada nivel</translation>
    </message>
    <message>
        <source>A bonus scores</source>
        <translation>Un premio vale</translation>
    </message>
    <message>
        <source>What the bonus scores, whatever the level.</source>
        <translation>Lo que vale el premio, sea cual sea el nivel.</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Llega tras</translation>
    </message>
    <message>
        <source> foods</source>
        <translation> comidas</translation>
    </message>
    <message>
        <source>Blinks for the last</source>
        <translation>Parpadeo final</translation>
    </message>
    <message>
        <source>Makes the snake grow</source>
        <translation>Alarga la serpiente</translation>
    </message>
    <message>
        <source>Finer rules</source>
        <translation>Reglas de detalle</translation>
    </message>
    <message>
        <source>Speed-up stops at</source>
        <translation>Acelera hasta</translation>
    </message>
    <message>
        <source>Time to dodge a crash</source>
        <translation>Tiempo para esquivar</translation>
    </message>
    <message>
        <source>Shutters change after</source>
        <translation>Compuertas: cada</translation>
    </message>
    <message>
        <source>How many steps a shutter stays open, and then shut.</source>
        <translation>Cuántos pasos sigue abierta una compuerta, y luego cerrada.</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pasos</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Between the dots</source>
        <translation>Entre los puntos</translation>
    </message>
    <message>
        <source>The colour of the thin lines between the dots.</source>
        <translation>El color de las líneas finas que separan los puntos.</translation>
    </message>
    <message>
        <source>Leave it empty for a colour that suits the paper.</source>
        <translation>Déjalo vacío para usar un color a juego con el papel.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Hunger for food</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Liking for straight lines</source>
        <translation>Gusto por las rectas</translation>
    </message>
    <message>
        <source>Care to keep room</source>
        <translation>Cautela con el espacio</translation>
    </message>
    <message>
        <source>Shyness of new food</source>
        <translation>Timidez ante la comida</translation>
    </message>
    <message>
        <source>Greed for the bonus</source>
        <translation>Codicia por el premio</translation>
    </message>
    <message>
        <source>Left to chance</source>
        <translation>Dejado al azar</translation>
    </message>
    <message>
        <source>Colour drift</source>
        <translation>Deriva del color</translation>
    </message>
    <message>
        <source>A move takes</source>
        <translation>Un paso dura</translation>
    </message>
    <message>
        <source>Wins at</source>
        <translation>Gana con</translation>
    </message>
    <message>
        <source> lights</source>
        <translation> luces</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>and for each step left</source>
        <translation>y por paso restante</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>el archivo supera el límite de %1</translation>
    </message>
    <message>
        <source>%1; the new content is in %2</source>
        <translation>%1; el contenido nuevo está en %2</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save it again as UTF-8</source>
        <translation>el texto no está en UTF-8; guárdalo de nuevo como UTF-8</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
</context>
<context>
    <name>FirmwareFile</name>
    <message>
        <source>the file is damaged: a board could not start from it</source>
        <translation>el archivo está dañado: una placa no podría arrancar con él</translation>
    </message>
    <message>
        <source>this firmware needs a newer Brickphone</source>
        <translation>este firmware necesita un Brickphone más reciente</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum is wrong</source>
        <translation>el archivo está dañado: su suma de control no cuadra</translation>
    </message>
    <message>
        <source>This build has no firmware. Add it with “%1”, or choose a UF2 file.</source>
        <translation>Esta compilación no tiene firmware. Añádelo con «%1», o elige un archivo UF2.</translation>
    </message>
    <message>
        <source>this firmware has its pins built in, and cannot take another wiring</source>
        <translation>este firmware lleva los pines fijos y no admite otro cableado</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>Waiting for the board to restart</source>
        <translation>Esperando a que la placa se reinicie</translation>
    </message>
    <message>
        <source>The firmware was sent, but the board has not come back. Replug it.</source>
        <translation>El firmware se ha enviado, pero la placa no ha vuelto. Vuelve a enchufarla.</translation>
    </message>
    <message>
        <source>Sending the firmware</source>
        <translation>Enviando el firmware</translation>
    </message>
    <message>
        <source>Restarting the board as a drive</source>
        <translation>Reiniciando la placa como unidad</translation>
    </message>
    <message>
        <source>No RPI-RP2 drive was found. Hold the Pico&apos;s BOOTSEL button while you plug it in, and if it is not mounted, mount it and choose its folder.</source>
        <translation>No se ha encontrado ninguna unidad RPI-RP2. Mantén pulsado el botón BOOTSEL de la Pico al enchufarla y, si no se monta, móntala y elige su carpeta.</translation>
    </message>
    <message>
        <source>Looking for the board&apos;s drive</source>
        <translation>Buscando la unidad de la placa</translation>
    </message>
    <message>
        <source>Copying the firmware</source>
        <translation>Copiando el firmware</translation>
    </message>
    <message>
        <source>Brickphone %1 for board %2</source>
        <translation>Brickphone %1 para la placa %2</translation>
    </message>
    <message>
        <source>firmware that is not Brickphone&apos;s</source>
        <translation>un firmware que no es el de Brickphone</translation>
    </message>
    <message>
        <source>Whatever firmware the board on %1 has will be replaced by %2.</source>
        <translation>El firmware que tenga la placa de %1 se sustituirá por %2.</translation>
    </message>
    <message>
        <source>Brickphone %1 for board %2 will be replaced by %3. Pack and scores stay.</source>
        <translation>Brickphone %1 para la placa %2 se sustituirá por %3. El paquete y los récords se conservan.</translation>
    </message>
    <message>
        <source>Brickphone %1 for board %2 will be replaced by %3, loader and all. Pack and scores are backed up first.</source>
        <translation>Brickphone %1 para la placa %2 se sustituirá por %3, cargador incluido. Antes se hace una copia del paquete y los récords.</translation>
    </message>
    <message>
        <source>The board runs Brickphone %1 for board %2.</source>
        <translation>La placa tiene Brickphone %1 para la placa %2.</translation>
    </message>
    <message>
        <source>The firmware was copied to the board.</source>
        <translation>El firmware se ha copiado a la placa.</translation>
    </message>
    <message>
        <source>Warning: this firmware is for another board. The pins of %1 and %2 differ, the power latch among them, so the wrong firmware can switch the board off. Go on only if it really is a %1.</source>
        <translation>Aviso: este firmware es para otra placa. Los pines de %1 y %2 son distintos, entre ellos el que mantiene el encendido, así que un firmware equivocado puede apagar la placa. Sigue solo si de verdad es una %1.</translation>
    </message>
    <message>
        <source>The board runs its old firmware, with its pack and scores.</source>
        <translation>La placa sigue con su firmware anterior, su paquete y sus récords.</translation>
    </message>
    <message>
        <source>The new firmware was not installed. Try again.</source>
        <translation>El firmware nuevo no se ha instalado. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The board keeps its pack and scores, and will start with either the old firmware or the new.</source>
        <translation>La placa conserva su paquete y sus récords, y arrancará con el firmware anterior o con el nuevo.</translation>
    </message>
    <message>
        <source>The board keeps its pack and scores, and installs the new firmware when it next starts.</source>
        <translation>La placa conserva su paquete y sus récords, e instalará el firmware nuevo la próxima vez que arranque.</translation>
    </message>
    <message>
        <source>Several Picos are waiting for firmware. Unplug the others, or choose the folder of one.</source>
        <translation>Hay varias Pico esperando firmware. Desenchufa las demás o elige la carpeta de una.</translation>
    </message>
    <message>
        <source>The Pico that waits for firmware is not in this board&apos;s USB socket. To flash that Pico, leave the port empty or choose its folder.</source>
        <translation>La Pico que espera firmware no está en la toma USB de esta placa. Para grabar esa Pico, deja vacío el puerto o elige su carpeta.</translation>
    </message>
    <message>
        <source>this drive belongs to another Pico than the one on %1. Give only the port or only the drive.</source>
        <translation>esta unidad es de una Pico distinta de la de %1. Indica solo el puerto o solo la unidad.</translation>
    </message>
    <message>
        <source>this is not a USB port, so its drive cannot be told from another Pico&apos;s. Choose the folder where the drive will appear.</source>
        <translation>este no es un puerto USB, así que su unidad no se distingue de la de otra Pico. Elige la carpeta donde aparecerá la unidad.</translation>
    </message>
    <message>
        <source>The board&apos;s firmware is unchanged. Replug the board to start it.</source>
        <translation>El firmware de la placa no ha cambiado. Vuelve a enchufarla para que arranque.</translation>
    </message>
    <message>
        <source>this drive belongs to another Pico</source>
        <translation>esta unidad es de otra Pico</translation>
    </message>
    <message>
        <source>The board may hold only part of the firmware. If it does not start, hold BOOTSEL while you plug it in, and flash again.</source>
        <translation>Puede que la placa solo tenga parte del firmware. Si no arranca, mantén pulsado BOOTSEL al enchufarla y graba de nuevo.</translation>
    </message>
    <message>
        <source>Whatever firmware the Pico with the RPI-RP2 drive has will be replaced by %1.</source>
        <translation>El firmware que tenga la Pico de la unidad RPI-RP2 se reemplazará por %1.</translation>
    </message>
    <message>
        <source>The wiring of the board “%1” is not known. Say which board it is.</source>
        <translation>No se conoce el cableado de la placa «%1». Indica qué placa es.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&apos;%1&apos; is not used in the game yet, since another asset plays its part.</source>
        <translation>&apos;%1&apos; aún no se usa en el juego, porque otro recurso cumple su función.</translation>
    </message>
    <message>
        <source>Assets that the pack has already were passed over: %1.</source>
        <translation>Se han omitido los recursos que el paquete ya tiene: %1.</translation>
    </message>
    <message>
        <source>only a picture can become another kind of asset</source>
        <translation>solo una imagen puede convertirse en otro tipo de recurso</translation>
    </message>
    <message>
        <source>Walls removed to make room for the snake: %1.</source>
        <translation>Muros quitados para dejar sitio a la serpiente: %1.</translation>
    </message>
    <message>
        <source>The start was put at column %1, row %2.</source>
        <translation>El inicio se ha puesto en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>its last layer is number %1</source>
        <translation>su última capa es la número %1</translation>
    </message>
    <message>
        <source>Layers left out: %1.</source>
        <translation>Capas omitidas: %1.</translation>
    </message>
    <message>
        <source>The map is %1×%2 and the board is %3×%4; its corner was put at %5,%6.</source>
        <translation>El mapa mide %1×%2 y el tablero %3×%4; su esquina se ha puesto en %5,%6.</translation>
    </message>
    <message>
        <source>Walls cropped off: %1.</source>
        <translation>Muros recortados: %1.</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>la paleta no tiene colores</translation>
    </message>
    <message>
        <source>Ink and paper were one colour, so black or white stands in for one of them.</source>
        <translation>La tinta y el papel eran del mismo color, así que uno se ha sustituido por negro o blanco.</translation>
    </message>
    <message>
        <source>the picture is smaller than one dot at this zoom</source>
        <translation>con esta ampliación la imagen mide menos de un punto</translation>
    </message>
    <message>
        <source>Frames left out: %1.</source>
        <translation>Fotogramas omitidos: %1.</translation>
    </message>
    <message>
        <source>It was cut into %1 frames of %2.</source>
        <translation>Se ha cortado en %1 fotogramas de %2.</translation>
    </message>
    <message>
        <source>What was left over at the right or the bottom was cropped off.</source>
        <translation>Se ha recortado lo que sobraba a la derecha o abajo.</translation>
    </message>
    <message>
        <source>It was cropped from %1 to %2.</source>
        <translation>Se ha recortado de %1 a %2.</translation>
    </message>
    <message>
        <source>It was filled up to %1 with transparent dots.</source>
        <translation>Se ha rellenado hasta %1 con puntos transparentes.</translation>
    </message>
    <message>
        <source>The missing directions were made by turning the first frame.</source>
        <translation>Las direcciones que faltaban se han hecho girando el primer fotograma.</translation>
    </message>
    <message>
        <source>Every %1 pixels were taken as one dot, which gives %2.</source>
        <translation>Cada %1 píxeles se han tomado como un punto, lo que da %2.</translation>
    </message>
    <message>
        <source>Its shades were parted into ink and paper.</source>
        <translation>Sus tonos se han repartido entre tinta y papel.</translation>
    </message>
    <message>
        <source>Its shades were dithered.</source>
        <translation>Sus tonos se han tramado.</translation>
    </message>
    <message>
        <source>Its shades were rounded to the nearest greys.</source>
        <translation>Sus tonos se han redondeado a los grises más cercanos.</translation>
    </message>
    <message>
        <source>It was scaled down from %1 to %2.</source>
        <translation>Se ha reducido de %1 a %2.</translation>
    </message>
    <message>
        <source>This sprite holds %1 frames. Left out at the end: %2.</source>
        <translation>Este sprite admite %1 fotogramas. Omitidos al final: %2.</translation>
    </message>
    <message>
        <source>The pack has room for %1 of the %2 frames; the rest were left out.</source>
        <translation>En el paquete caben %1 de los %2 fotogramas; el resto se ha omitido.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stays in the pack, but no longer plays this part.</source>
        <translation>&apos;%1&apos; sigue en el paquete, pero ya no cumple esta función.</translation>
    </message>
    <message>
        <source>Transposed by %1 semitones.</source>
        <translation>Transportada %1 semitonos.</translation>
    </message>
    <message>
        <source>Notes moved by octaves into the buzzer&apos;s range, C3 to B8: %1.</source>
        <translation>Notas movidas por octavas al rango del zumbador, de C3 a B8: %1.</translation>
    </message>
    <message>
        <source>A tune holds %1 notes and rests. Left out at the end: %2.</source>
        <translation>Una melodía admite %1 notas y silencios. Omitidos al final: %2.</translation>
    </message>
    <message>
        <source>no tune is chosen</source>
        <translation>no se ha elegido ninguna melodía</translation>
    </message>
    <message>
        <source>its last tune or track is number %1</source>
        <translation>su última melodía o pista es la número %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the melody. Tracks left out: %2.</source>
        <translation>&apos;%1&apos; es la melodía. Pistas omitidas: %2.</translation>
    </message>
    <message>
        <source>The pack is full. Tunes left out: %1.</source>
        <translation>El paquete está lleno. Melodías omitidas: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>characters a line</source>
        <translation>caracteres por línea</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a row of the maze</source>
        <translation>&apos;%1&apos; no es una fila del laberinto</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>The spaces at the ends of the rows were taken as free cells.</source>
        <translation>Los espacios de los extremos de las filas se han tomado como casillas libres.</translation>
    </message>
    <message>
        <source>the maze has no rows</source>
        <translation>el laberinto no tiene filas</translation>
    </message>
    <message>
        <source>tiles a side</source>
        <translation>casillas por lado</translation>
    </message>
    <message>
        <source>a tab stands for an unknown number of cells; use spaces or dots</source>
        <translation>un tabulador equivale a un número desconocido de casillas; usa espacios o puntos</translation>
    </message>
    <message>
        <source>Line %1 is short, and was filled up with free cells.</source>
        <translation>La línea %1 es corta y se ha rellenado con casillas libres.</translation>
    </message>
    <message>
        <source>These symbols were taken as free cells: %1</source>
        <translation>Estos símbolos se han tomado como casillas libres: %1</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>the size of the map is missing</source>
        <translation>falta el tamaño del mapa</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &apos;%1&apos;; its tiles were taken as squares.</source>
        <translation>La orientación del mapa es &apos;%1&apos;; sus casillas se han tomado como cuadrados.</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>capas</translation>
    </message>
    <message>
        <source>a chunk lies too far from the origin</source>
        <translation>hay un bloque demasiado lejos del origen</translation>
    </message>
    <message>
        <source>tiles in all</source>
        <translation>casillas en total</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tile number</source>
        <translation>&apos;%1&apos; no es un número de casilla</translation>
    </message>
    <message>
        <source>the compression &apos;%1&apos; is not known</source>
        <translation>la compresión &apos;%1&apos; no se conoce</translation>
    </message>
    <message>
        <source>the number of tiles is %1, and should be %2</source>
        <translation>el número de casillas es %1 y debería ser %2</translation>
    </message>
    <message>
        <source>layer &apos;%1&apos;</source>
        <translation>capa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>nested groups</source>
        <translation>grupos anidados</translation>
    </message>
    <message>
        <source>lists and objects</source>
        <translation>listas y objetos</translation>
    </message>
    <message>
        <source>this is a Tiled tileset; import the map that uses it</source>
        <translation>esto es un conjunto de patrones de Tiled; importa el mapa que lo usa</translation>
    </message>
    <message>
        <source>this JSON file is neither a Tiled map nor a pack</source>
        <translation>este archivo JSON no es un mapa de Tiled ni un paquete</translation>
    </message>
    <message>
        <source>this XML file is not a Tiled map</source>
        <translation>este archivo XML no es un mapa de Tiled</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>the encoding &apos;%1&apos; is not known</source>
        <translation>la codificación &apos;%1&apos; no se conoce</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>colores</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not three numbers from 0 to 255</source>
        <translation>&apos;%1&apos; no son tres números de 0 a 255</translation>
    </message>
    <message>
        <source>The file gives its number of colours as %1, but holds %2.</source>
        <translation>El archivo dice tener %1 colores, pero contiene %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as 43523d</source>
        <translation>&apos;%1&apos; no es un color como 43523d</translation>
    </message>
    <message>
        <source>Only ink and paper were written; a GIMP palette holds the other colours too.</source>
        <translation>Solo se han escrito la tinta y el papel; una paleta de GIMP guarda también los demás colores.</translation>
    </message>
    <message>
        <source>a colour depth of %1 bits is not known</source>
        <translation>no se conoce una profundidad de color de %1 bits</translation>
    </message>
    <message>
        <source>a frame should start here</source>
        <translation>aquí debería empezar un fotograma</translation>
    </message>
    <message>
        <source>The blend mode of layer &apos;%1&apos; was left out.</source>
        <translation>Se ha omitido el modo de fusión de la capa &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>a cel belongs to a layer that does not exist</source>
        <translation>hay una celda de una capa que no existe</translation>
    </message>
    <message>
        <source>a cel is linked to a later frame</source>
        <translation>hay una celda enlazada a un fotograma posterior</translation>
    </message>
    <message>
        <source>pixels in all</source>
        <translation>píxeles en total</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>la imagen está dañada o incompleta</translation>
    </message>
    <message>
        <source>The file holds several pictures; only the first was read.</source>
        <translation>El archivo contiene varias imágenes; solo se ha leído la primera.</translation>
    </message>
    <message>
        <source>its last frame is number %1</source>
        <translation>su último fotograma es el número %1</translation>
    </message>
    <message>
        <source>Greys were dithered.</source>
        <translation>Los grises se han tramado.</translation>
    </message>
    <message>
        <source>bytes a frame</source>
        <translation>bytes por fotograma</translation>
    </message>
    <message>
        <source>a mask must be a picture of %1×%2, like the one that it belongs to</source>
        <translation>una máscara debe ser una imagen de %1×%2, como aquella a la que pertenece</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>this is not a picture, palette, tune, maze or pack in a known format</source>
        <translation>esto no es una imagen, paleta, melodía, laberinto ni paquete en un formato conocido</translation>
    </message>
    <message>
        <source>the file is not in the format &apos;%1&apos;</source>
        <translation>el archivo no está en el formato &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Transparency was taken from %1.</source>
        <translation>La transparencia se ha tomado de %1.</translation>
    </message>
    <message>
        <source>A damaged part was left out: %1.</source>
        <translation>Se ha omitido una parte dañada: %1.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Imagen JPEG</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>Imagen BMP</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>Aseprite sprite</source>
        <translation>Sprite de Aseprite</translation>
    </message>
    <message>
        <source>Portable bitmap</source>
        <translation>Mapa de bits portátil</translation>
    </message>
    <message>
        <source>Portable greymap</source>
        <translation>Mapa de grises portátil</translation>
    </message>
    <message>
        <source>Portable pixmap</source>
        <translation>Mapa de píxeles portátil</translation>
    </message>
    <message>
        <source>Standard MIDI file</source>
        <translation>Archivo MIDI estándar</translation>
    </message>
    <message>
        <source>Brickphone pack</source>
        <translation>Paquete de Brickphone</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Mapa JSON de Tiled</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>X bitmap</source>
        <translation>Mapa de bits de X</translation>
    </message>
    <message>
        <source>GIMP palette</source>
        <translation>Paleta de GIMP</translation>
    </message>
    <message>
        <source>JASC palette</source>
        <translation>Paleta JASC</translation>
    </message>
    <message>
        <source>RTTTL ringtone</source>
        <translation>Tono RTTTL</translation>
    </message>
    <message>
        <source>Paint.NET palette</source>
        <translation>Paleta de Paint.NET</translation>
    </message>
    <message>
        <source>Lospec palette</source>
        <translation>Paleta de Lospec</translation>
    </message>
    <message>
        <source>Nokia Composer text</source>
        <translation>Texto de Nokia Composer</translation>
    </message>
    <message>
        <source>Maze as text</source>
        <translation>Laberinto en texto</translation>
    </message>
    <message>
        <source>Sound of the buzzer</source>
        <translation>Sonido del zumbador</translation>
    </message>
    <message>
        <source>All known formats</source>
        <translation>Todos los formatos conocidos</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletas</translation>
    </message>
    <message>
        <source>Tunes</source>
        <translation>Melodías</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>this is past the limit of %1 %2</source>
        <translation>esto supera el límite de %1 %2</translation>
    </message>
    <message>
        <source>the picture is empty</source>
        <translation>la imagen está vacía</translation>
    </message>
    <message>
        <source>pixels a side</source>
        <translation>píxeles por lado</translation>
    </message>
    <message>
        <source>pixels a frame</source>
        <translation>píxeles por fotograma</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>byte %1</translation>
    </message>
    <message>
        <source>bytes of text</source>
        <translation>bytes de texto</translation>
    </message>
    <message>
        <source>There is more of the same kind.</source>
        <translation>Hay más casos como este.</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>los datos terminan antes de tiempo</translation>
    </message>
    <message>
        <source>the compressed data is damaged, or not of the stated size</source>
        <translation>los datos comprimidos están dañados o no tienen el tamaño indicado</translation>
    </message>
    <message>
        <source>tracks</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>The file gives its number of tracks as %1, but holds %2.</source>
        <translation>El archivo dice tener %1 pistas, pero contiene %2.</translation>
    </message>
    <message>
        <source>the length of a tick is missing</source>
        <translation>falta la duración del pulso</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <translation>hay un número demasiado largo</translation>
    </message>
    <message>
        <source>The rest of track %1 was left out: %2.</source>
        <translation>Se ha omitido el resto de la pista %1: %2.</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1, canal %2</translation>
    </message>
    <message>
        <source>an event has no status byte</source>
        <translation>hay un evento sin byte de estado</translation>
    </message>
    <message>
        <source>Chords were reduced to their top note. Notes left out: %1.</source>
        <translation>Los acordes se han reducido a su nota más aguda. Notas omitidas: %1.</translation>
    </message>
    <message>
        <source>The silence before the first note was left out.</source>
        <translation>Se ha omitido el silencio anterior a la primera nota.</translation>
    </message>
    <message>
        <source>the file holds only drums, which the buzzer cannot play</source>
        <translation>el archivo solo contiene percusión, que el zumbador no puede tocar</translation>
    </message>
    <message>
        <source>the tune has no notes</source>
        <translation>la melodía no tiene notas</translation>
    </message>
    <message>
        <source>The drums were left out.</source>
        <translation>Se ha omitido la percusión.</translation>
    </message>
    <message>
        <source>All tracks</source>
        <translation>Todas las pistas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a note</source>
        <translation>&apos;%1&apos; no es una nota</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of range</source>
        <translation>&apos;%1&apos; está fuera de rango</translation>
    </message>
    <message>
        <source>tunes</source>
        <translation>melodías</translation>
    </message>
    <message>
        <source>Tune %1 was left out: %2.</source>
        <translation>Se ha omitido la melodía %1: %2.</translation>
    </message>
    <message>
        <source>The text gives no tempo.</source>
        <translation>El texto no indica el tempo.</translation>
    </message>
    <message>
        <source>Some lengths were rounded to ones that RTTTL has; MIDI keeps them exactly.</source>
        <translation>Algunas duraciones se han redondeado a las que tiene RTTTL; MIDI las conserva exactas.</translation>
    </message>
    <message>
        <source>Long notes or rests were written in several pieces.</source>
        <translation>Las notas o silencios largos se han escrito en varios trozos.</translation>
    </message>
    <message>
        <source>Some notes lie outside octaves 4 to 7, which are all that phones play.</source>
        <translation>Algunas notas quedan fuera de las octavas 4 a 7, las únicas que tocan los teléfonos.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>the format &apos;%1&apos; cannot hold this kind of asset</source>
        <translation>el formato &apos;%1&apos; no admite este tipo de recurso</translation>
    </message>
    <message>
        <source>Warning about &apos;%1&apos;: %2.</source>
        <translation>Aviso sobre &apos;%1&apos;: %2.</translation>
    </message>
    <message>
        <source>It has more than one head. The first was kept, at column %1, row %2 of the file&apos;s grid; the others became free cells.</source>
        <translation>Tiene más de una cabeza. Se ha conservado la primera, en la columna %1, fila %2 de la cuadrícula del archivo; las demás son ahora casillas libres.</translation>
    </message>
    <message>
        <source>Objects were left out, since only tiles become walls.</source>
        <translation>Se han omitido los objetos, porque solo las casillas se convierten en muros.</translation>
    </message>
    <message>
        <source>The animation was left out; save it as a GIF or a strip to keep it.</source>
        <translation>Se ha omitido la animación; guárdala como GIF o como tira para conservarla.</translation>
    </message>
    <message>
        <source>Pitch bends were left out.</source>
        <translation>Se han omitido las inflexiones de tono.</translation>
    </message>
    <message>
        <source>scans</source>
        <translation>pasadas</translation>
    </message>
    <message>
        <source>The image layer &apos;%1&apos; was left out.</source>
        <translation>Se ha omitido la capa de imagen &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The pedals were left out: a note ends when its key is released.</source>
        <translation>Se han omitido los pedales: cada nota termina al soltar su tecla.</translation>
    </message>
    <message>
        <source>Rows, high bit first (Adafruit GFX)</source>
        <translation>Filas, bit alto primero (Adafruit GFX)</translation>
    </message>
    <message>
        <source>Rows, low bit first (XBM)</source>
        <translation>Filas, bit bajo primero (XBM)</translation>
    </message>
    <message>
        <source>Pages, low bit on top (PCD8544)</source>
        <translation>Páginas, bit bajo arriba (PCD8544)</translation>
    </message>
    <message>
        <source>Pages, high bit on top</source>
        <translation>Páginas, bit alto arriba</translation>
    </message>
    <message>
        <source>The pack used %1 built-in assets of this kind. They were copied into it, so that they stay.</source>
        <translation>El paquete usaba %1 recursos integrados de este tipo. Se han copiado en él para conservarlos.</translation>
    </message>
    <message>
        <source>In layer &apos;%1&apos;, tile %2 was taken as the floor, and the others as walls.</source>
        <translation>En la capa &apos;%1&apos;, la casilla %2 se ha tomado como suelo y las demás como muros.</translation>
    </message>
    <message>
        <source>Layer &apos;%1&apos; was moved by its offset of %2,%3 cells. Walls that left the map: %4.</source>
        <translation>La capa &apos;%1&apos; se ha movido según su desplazamiento de %2,%3 casillas. Muros que han salido del mapa: %4.</translation>
    </message>
    <message>
        <source>Tiles cropped off: %1.</source>
        <translation>Piezas recortadas: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s start lies on a wall or off the board.</source>
        <translation>El inicio del archivo cae en un muro o fuera del tablero.</translation>
    </message>
    <message>
        <source>Transparent colours left out: %1.</source>
        <translation>Colores transparentes omitidos: %1.</translation>
    </message>
    <message>
        <source>The last %1 entries are all %2, and were left out as padding.</source>
        <translation>Las últimas %1 entradas son todas %2 y se han omitido por ser relleno.</translation>
    </message>
    <message>
        <source>A spacing of %1 and a margin of %2 were left out.</source>
        <translation>Se han omitido una separación de %1 y un margen de %2.</translation>
    </message>
    <message>
        <source>Its faintest pixels became transparent.</source>
        <translation>Sus píxeles más tenues se han vuelto transparentes.</translation>
    </message>
    <message>
        <source>the margin leaves nothing of the picture</source>
        <translation>el margen no deja nada de la imagen</translation>
    </message>
    <message>
        <source>The pack is full, so &apos;%1&apos; was left out.</source>
        <translation>El paquete está lleno, así que se ha omitido &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size, and became a sprite of its own.</source>
        <translation>&apos;%1&apos; tiene otro tamaño y ha pasado a ser un sprite aparte.</translation>
    </message>
    <message>
        <source>the array&apos;s length does not suit this bit order: %1</source>
        <translation>la longitud de la matriz no encaja con este orden de bits: %1</translation>
    </message>
    <message>
        <source>Bit order: %1.</source>
        <translation>Orden de bits: %1.</translation>
    </message>
    <message>
        <source>Arrays of the same size became the frames of one sprite.</source>
        <translation>Las matrices del mismo tamaño han pasado a ser fotogramas de un solo sprite.</translation>
    </message>
    <message>
        <source>A picture holds only the walls. Text and Tiled maps hold the tiles too.</source>
        <translation>Una imagen solo guarda los muros. El texto y los mapas de Tiled guardan también las piezas.</translation>
    </message>
    <message>
        <source>fields a line</source>
        <translation>campos por línea</translation>
    </message>
    <message>
        <source>The text from line %1 on was left out.</source>
        <translation>Se ha omitido el texto a partir de la línea %1.</translation>
    </message>
    <message>
        <source>Only the grid at line %1 was read; the rest of the file was left out.</source>
        <translation>Solo se ha leído la cuadrícula de la línea %1; el resto del archivo se ha omitido.</translation>
    </message>
    <message>
        <source>The first row numbers the columns, and was left out.</source>
        <translation>La primera fila numera las columnas y se ha omitido.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>La primera columna numera las filas y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 was taken as a free cell, and every other number as a wall.</source>
        <translation>%1 se ha tomado como casilla libre y los demás números como muros.</translation>
    </message>
    <message>
        <source>Every number was taken as a wall.</source>
        <translation>Todos los números se han tomado como muros.</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>campos</translation>
    </message>
    <message>
        <source>The offset of layer &apos;%1&apos; is less than a cell, and was left out.</source>
        <translation>El desplazamiento de la capa &apos;%1&apos; es menor que una casilla y se ha omitido.</translation>
    </message>
    <message>
        <source>The heading &apos;%1&apos; is not right, down, left or up, and was left out.</source>
        <translation>La dirección &apos;%1&apos; no es right, down, left ni up, y se ha omitido.</translation>
    </message>
    <message>
        <source>The start&apos;s rotation does not turn the snake; a property &apos;heading&apos; does.</source>
        <translation>La rotación del inicio no gira la serpiente; lo hace una propiedad &apos;heading&apos;.</translation>
    </message>
    <message>
        <source>The template &apos;%1&apos; was not read; only what the map itself says of its objects was used.</source>
        <translation>No se ha leído la plantilla &apos;%1&apos;; solo se ha usado lo que el propio mapa dice de sus objetos.</translation>
    </message>
    <message>
        <source>It has more than one start. The first visible one was kept.</source>
        <translation>Tiene más de un inicio. Se ha conservado el primero visible.</translation>
    </message>
    <message>
        <source>Colours that are not RGB, CMYK or grey were left out.</source>
        <translation>Se han omitido los colores que no son RGB, CMYK ni grises.</translation>
    </message>
    <message>
        <source>CMYK colours were converted without a colour profile.</source>
        <translation>Los colores CMYK se han convertido sin perfil de color.</translation>
    </message>
    <message>
        <source>these Adobe swatches hold no RGB, CMYK or grey colour</source>
        <translation>estas muestras de Adobe no tienen ningún color RGB, CMYK ni gris</translation>
    </message>
    <message>
        <source>Eight digits were read as %1.</source>
        <translation>Las ocho cifras se han leído como %1.</translation>
    </message>
    <message>
        <source>it has only tilemap layers, and their tiles are in another file</source>
        <translation>solo tiene capas de mosaico, y sus casillas están en otro archivo</translation>
    </message>
    <message>
        <source>The hidden layer &apos;%1&apos; was left out.</source>
        <translation>Se ha omitido la capa oculta &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The tilemap layer &apos;%1&apos; was left out, since its tiles are not in the file.</source>
        <translation>Se ha omitido la capa de mosaico &apos;%1&apos;, porque sus casillas no están en el archivo.</translation>
    </message>
    <message>
        <source>A cel of an unknown kind was left out.</source>
        <translation>Se ha omitido una celda de tipo desconocido.</translation>
    </message>
    <message>
        <source>the size of a tile&apos;s number is not known</source>
        <translation>no se conoce el tamaño del número de una casilla</translation>
    </message>
    <message>
        <source>A spare zero at the end of &apos;%1&apos; was left out.</source>
        <translation>Se ha omitido un cero sobrante al final de &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>the array&apos;s length, %1, does not suit a picture of %2×%3</source>
        <translation>la longitud de la matriz, %1, no encaja con una imagen de %2×%3</translation>
    </message>
    <message>
        <source>no width and height in the file suit the array&apos;s length, %1; if it is a picture, put a comment such as // 16x8 above it</source>
        <translation>ninguna anchura y altura del archivo encajan con la longitud de la matriz, %1; si es una imagen, pon encima un comentario como // 16x8</translation>
    </message>
    <message>
        <source>The size of &apos;%1&apos; was guessed from its length as %2×%3. A comment such as // 16x8 above it gives another.</source>
        <translation>Por su longitud, se ha supuesto que &apos;%1&apos; mide %2×%3. Para dar otro tamaño, pon encima un comentario como // 16x8.</translation>
    </message>
    <message>
        <source>The array &apos;%1&apos; was left out: %2.</source>
        <translation>Se ha omitido la matriz &apos;%1&apos;: %2.</translation>
    </message>
    <message>
        <source>the code holds no array of numbers</source>
        <translation>el código no tiene ninguna matriz de números</translation>
    </message>
    <message>
        <source>Each byte was taken as the lightness of one pixel.</source>
        <translation>Cada byte se ha tomado como la luminosidad de un píxel.</translation>
    </message>
    <message>
        <source>Each number was taken as the RGB565 colour of one pixel.</source>
        <translation>Cada número se ha tomado como el color RGB565 de un píxel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of %2 bits</source>
        <translation>&apos;%1&apos; no es un número de %2 bits</translation>
    </message>
    <message>
        <source>the array has no closing brace</source>
        <translation>a la matriz le falta la llave de cierre</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>matrices</translation>
    </message>
    <message>
        <source>Bytes that are not UTF-8 were left out of its names and comments, first at %1.</source>
        <translation>Se han omitido de sus nombres y comentarios los bytes que no son UTF-8; el primero, en %1.</translation>
    </message>
    <message>
        <source>a mask cannot belong to a file of several pictures</source>
        <translation>una máscara no puede pertenecer a un archivo con varias imágenes</translation>
    </message>
    <message>
        <source>Adobe swatches</source>
        <translation>Muestras de Adobe</translation>
    </message>
    <message>
        <source>Microsoft palette</source>
        <translation>Paleta de Microsoft</translation>
    </message>
    <message>
        <source>Flipper music</source>
        <translation>Música de Flipper</translation>
    </message>
    <message>
        <source>Maze as a table</source>
        <translation>Laberinto en tabla</translation>
    </message>
    <message>
        <source>C array for an LCD</source>
        <translation>Matriz de C para un LCD</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos; was left out.</source>
        <translation>Se ha omitido el ajuste &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Only the tunes in the program&apos;s strings were read.</source>
        <translation>Solo se han leído las melodías de las cadenas del programa.</translation>
    </message>
    <message>
        <source>this Flipper file has no line of notes</source>
        <translation>este archivo de Flipper no tiene línea de notas</translation>
    </message>
    <message>
        <source>Transparency was left out, since it needs a second file. A PNG holds it.</source>
        <translation>Se ha omitido la transparencia, porque necesita un segundo archivo. Un PNG sí la guarda.</translation>
    </message>
    <message>
        <source>Transparency was written to %1.</source>
        <translation>La transparencia se ha escrito en %1.</translation>
    </message>
    <message>
        <source>only a file of tiles can become a map</source>
        <translation>solo un archivo de baldosas puede convertirse en un mapa</translation>
    </message>
    <message>
        <source>The tileset &apos;%1&apos; could not be read, so its tiles are plain squares.</source>
        <translation>No se pudo leer el conjunto de baldosas &apos;%1&apos;, así que sus baldosas son cuadrados lisos.</translation>
    </message>
    <message>
        <source>different tiles</source>
        <translation>baldosas distintas</translation>
    </message>
    <message>
        <source>the map has no tiles</source>
        <translation>el mapa no tiene baldosas</translation>
    </message>
    <message>
        <source>the file has too many layers for a game&apos;s map</source>
        <translation>el archivo tiene demasiadas capas para el mapa de un juego</translation>
    </message>
    <message>
        <source>tiles in a cell</source>
        <translation>baldosas en una celda</translation>
    </message>
    <message>
        <source>its tiles are larger than the screen</source>
        <translation>sus baldosas son más grandes que la pantalla</translation>
    </message>
    <message>
        <source>Objects outside the map were left out.</source>
        <translation>Se omitieron los objetos que quedan fuera del mapa.</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>Baldosas de %1</translation>
    </message>
    <message>
        <source>Only the first level was taken.</source>
        <translation>Solo se tomó el primer nivel.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; has a grid of another size, and was left out.</source>
        <translation>La capa &apos;%1&apos; tiene una cuadrícula de otro tamaño y se omitió.</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>niveles</translation>
    </message>
    <message>
        <source>this project has no level</source>
        <translation>este proyecto no tiene ningún nivel</translation>
    </message>
    <message>
        <source>tilesets</source>
        <translation>conjuntos de baldosas</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Proyecto de LDtk</translation>
    </message>
    <message>
        <source>Mazes and maps</source>
        <translation>Laberintos y mapas</translation>
    </message>
    <message>
        <source>the asset that it should replace is gone</source>
        <translation>el recurso que debía reemplazar ya no existe</translation>
    </message>
    <message>
        <source>this kind of file cannot replace &apos;%1&apos;</source>
        <translation>este tipo de archivo no puede reemplazar a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The result is blank: no dot is ink.</source>
        <translation>El resultado está vacío: ningún punto es de tinta.</translation>
    </message>
    <message>
        <source>The result is blank: it has no walls.</source>
        <translation>El resultado está vacío: no tiene muros.</translation>
    </message>
    <message>
        <source>The result is blank: it has no tiles.</source>
        <translation>El resultado está vacío: no tiene baldosas.</translation>
    </message>
    <message>
        <source>The result is silent: it has no notes.</source>
        <translation>El resultado no suena: no tiene notas.</translation>
    </message>
    <message>
        <source>name the characters that the picture shows, in reading order</source>
        <translation>indica los caracteres que muestra la imagen, en orden de lectura</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caracteres</translation>
    </message>
    <message>
        <source>a font cannot hold characters beyond U+FFFF, such as emoji</source>
        <translation>una fuente no admite caracteres más allá de U+FFFF, como los emojis</translation>
    </message>
    <message>
        <source>the character &apos;%1&apos; is named twice</source>
        <translation>el carácter &apos;%1&apos; se indica dos veces</translation>
    </message>
    <message>
        <source>a glyph would be larger than the screen</source>
        <translation>un glifo sería más grande que la pantalla</translation>
    </message>
    <message>
        <source>The characters were not named, and were taken to be: %1</source>
        <translation>No se indicaron los caracteres, y se han supuesto estos: %1</translation>
    </message>
    <message>
        <source>a grid of this frame size has no glyph for some of the characters</source>
        <translation>una cuadrícula con este tamaño de fotograma no tiene glifo para algunos de los caracteres</translation>
    </message>
    <message>
        <source>%1 characters are named, but %2 shapes stand apart in the picture; mend the characters, or give the frame size of its grid</source>
        <translation>se indican %1 caracteres, pero en la imagen hay %2 formas separadas; corrige los caracteres o indica el tamaño de fotograma de su cuadrícula</translation>
    </message>
    <message>
        <source>Glyphs for which no character is named were left out.</source>
        <translation>Se han omitido los glifos para los que no se indica ningún carácter.</translation>
    </message>
    <message>
        <source>Characters that the phone needs, taken from its earlier font: %1.</source>
        <translation>Caracteres que necesita el teléfono, tomados de su fuente anterior: %1.</translation>
    </message>
    <message>
        <source>It is %1 dots tall, and the phone&apos;s screens leave room for %2.</source>
        <translation>Mide %1 puntos de alto, y en las pantallas del teléfono caben %2.</translation>
    </message>
    <message>
        <source>the tileset &apos;%1&apos; could not be read</source>
        <translation>no se pudo leer el conjunto de baldosas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Levels left out: %1.</source>
        <translation>Niveles omitidos: %1.</translation>
    </message>
    <message>
        <source>Ink is %1 and paper is %2. Colours kept as swatches: %3.</source>
        <translation>La tinta es %1 y el papel, %2. Colores conservados como muestras: %3.</translation>
    </message>
    <message>
        <source>Colours left out: %1.</source>
        <translation>Colores omitidos: %1.</translation>
    </message>
    <message>
        <source>dots in a font&apos;s picture</source>
        <translation>puntos en la imagen de una fuente</translation>
    </message>
    <message>
        <source>The times of its frames were left out, since these frames are not played in turn.</source>
        <translation>Se han omitido los tiempos de sus fotogramas, porque no se reproducen uno tras otro.</translation>
    </message>
    <message>
        <source>Frame times were brought within %1 to %2 ms.</source>
        <translation>Los tiempos de los fotogramas se han limitado a entre %1 y %2 ms.</translation>
    </message>
    <message>
        <source>a picture can become a sprite, a font, a maze or a palette</source>
        <translation>una imagen puede convertirse en un sprite, una fuente, un laberinto o una paleta</translation>
    </message>
    <message>
        <source>Arrays of another size were left out.</source>
        <translation>Se han omitido las matrices de otro tamaño.</translation>
    </message>
    <message>
        <source>only one tune can replace another</source>
        <translation>una melodía solo se puede reemplazar por una única melodía</translation>
    </message>
    <message>
        <source>Other tunes left out: %1.</source>
        <translation>Otras melodías omitidas: %1.</translation>
    </message>
    <message>
        <source>--tag takes one tag.</source>
        <translation>--tag admite una sola etiqueta.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 admite un número entero de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 admite uno de estos valores: %2; no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes a value such as %2, not &apos;%3&apos;.</source>
        <translation>--%1 admite un valor como %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>it has no part &apos;%1&apos; for --%2; &apos;brickphone inspect FILE&apos; lists them</source>
        <translation>no tiene ninguna parte &apos;%1&apos; para --%2; &apos;brickphone inspect ARCHIVO&apos; las enumera</translation>
    </message>
    <message>
        <source>only a file with a picture, palette, tune or map can be linked</source>
        <translation>solo se puede vincular un archivo con una imagen, una paleta, una melodía o un mapa</translation>
    </message>
    <message>
        <source>save the pack first, in the file&apos;s folder or one above it</source>
        <translation>guarda antes el paquete, en la carpeta del archivo o en una superior</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>Tiles that lie between cells were moved to the nearest.</source>
        <translation>Las baldosas situadas entre celdas se han movido a la más cercana.</translation>
    </message>
    <message>
        <source>Tiles that the edge of their picture cuts short were left out.</source>
        <translation>Se han omitido las baldosas cortadas por el borde de su imagen.</translation>
    </message>
    <message>
        <source>the level&apos;s own file &apos;%1&apos; could not be read</source>
        <translation>no se pudo leer el archivo del nivel, &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The frame times were rounded to what a GIF can hold.</source>
        <translation>Los tiempos de los fotogramas se han redondeado a lo que admite un GIF.</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>etiquetas</translation>
    </message>
    <message>
        <source>The frame times were left out. A GIF or an Aseprite file holds them.</source>
        <translation>Se han omitido los tiempos de los fotogramas. Un GIF o un archivo de Aseprite los conserva.</translation>
    </message>
    <message>
        <source>The result is solid: every dot is ink.</source>
        <translation>El resultado es macizo: todos los puntos son de tinta.</translation>
    </message>
    <message>
        <source>a pixel is above the picture&apos;s stated maximum</source>
        <translation>un píxel supera el máximo que declara la imagen</translation>
    </message>
</context>
<context>
    <name>GameAssets</name>
    <message>
        <source>a linked script must be a .lua file in or below the pack&apos;s folder</source>
        <translation>un script vinculado debe ser un archivo .lua en la carpeta del paquete o en una subcarpeta</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>a map is from 1x1 to %1x%1</source>
        <translation>un mapa mide de 1x1 a %1x%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not . or a tile from 1 to %2</source>
        <translation>&quot;%1&quot; no es . ni una baldosa de 1 a %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>a linked file must be in or below the pack&apos;s folder</source>
        <translation>un archivo vinculado debe estar en la carpeta del paquete o en una subcarpeta</translation>
    </message>
</context>
<context>
    <name>GameChecks</name>
    <message>
        <source>the map has no sprite for its tiles</source>
        <translation>el mapa no tiene un sprite para sus baldosas</translation>
    </message>
    <message>
        <source>the map uses tile %1, and its sprite ends at frame %2</source>
        <translation>el mapa usa la baldosa %1 y su sprite acaba en el fotograma %2</translation>
    </message>
    <message>
        <source>the jam allows three palettes; start the pack with one of them, such as &quot;Jam harsh&quot;</source>
        <translation>la jam admite tres paletas; haz que el paquete empiece con una de ellas, como &quot;Jam harsh&quot;</translation>
    </message>
    <message>
        <source>the jam allows two colours, and phone.light() shows a third</source>
        <translation>la jam admite dos colores, y phone.light() muestra un tercero</translation>
    </message>
    <message>
        <source>the jam allows twelve keys, and the scripts name thirteen</source>
        <translation>la jam admite doce teclas, y los scripts nombran trece</translation>
    </message>
    <message>
        <source>the jam suggests 15 frames a second, but allows more</source>
        <translation>la jam sugiere 15 fotogramas por segundo, pero admite más</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>The screen to start on.</source>
        <translation>La pantalla en la que empezar.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>A pack to use in place of the built-in one.</source>
        <translation>Un paquete que usar en lugar del integrado.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>snake2 (the default), arcade, classic, circuit, or a mode of the pack.</source>
        <translation>snake2 (por defecto), arcade, classic, circuit o un modo del paquete.</translation>
    </message>
    <message>
        <source>N|FILE</source>
        <translation>N|ARCHIVO</translation>
    </message>
    <message>
        <source>A maze of the pack, from 0 (the default), or a maze file.</source>
        <translation>Un laberinto del paquete, desde 0 (por defecto), o un archivo de laberinto.</translation>
    </message>
    <message>
        <source>The level. The default is 7.</source>
        <translation>El nivel. Por defecto, 7.</translation>
    </message>
    <message>
        <source>The first state of the dice. The default is 1.</source>
        <translation>El estado inicial de los dados. Por defecto, 1.</translation>
    </message>
</context>
<context>
    <name>GameTemplates</name>
    <message>
        <source>&amp;Blank game</source>
        <translation>Juego en &amp;blanco</translation>
    </message>
    <message>
        <source>&amp;Moth, a side-scrolling shooter</source>
        <translation>&amp;Moth, un juego de disparos lateral</translation>
    </message>
    <message>
        <source>M&amp;arble, a puzzle on a scrolling map</source>
        <translation>M&amp;arble, un rompecabezas con mapa desplazable</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Click the phone and use the arrows. Then change a number here, and watch.</source>
        <translation>Pulsa en el teléfono y usa las flechas. Luego cambia un número aquí, y mira.</translation>
    </message>
    <message>
        <source>Tutorial, above, makes a whole game from this.</source>
        <translation>El tutorial, arriba, hace un juego entero a partir de esto.</translation>
    </message>
    <message>
        <source>stay on the screen</source>
        <translation>no salir de la pantalla</translation>
    </message>
</context>
<context>
    <name>GifExport</name>
    <message>
        <source>a GIF holds at most %L1 steps; choose a shorter stretch</source>
        <translation>un GIF admite como mucho %L1 pasos; elige un tramo más corto</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation>no se pudo codificar el GIF</translation>
    </message>
</context>
<context>
    <name>HandheldJobs</name>
    <message>
        <source>The board&apos;s pack is saved in %1.</source>
        <translation>El paquete de la placa se ha guardado en %1.</translation>
    </message>
    <message>
        <source>The scores and settings are backed up in %1.</source>
        <translation>Hay una copia de los récords y los ajustes en %1.</translation>
    </message>
    <message>
        <source>The pack, scores and settings are backed up in %1.</source>
        <translation>Hay una copia del paquete, los récords y los ajustes en %1.</translation>
    </message>
    <message>
        <source>The board has stored the wiring, and uses it now.</source>
        <translation>La placa ha guardado el cableado y ya lo usa.</translation>
    </message>
    <message>
        <source>The handheld is switched off.</source>
        <translation>La consola está apagada.</translation>
    </message>
    <message>
        <source>Sending the pack failed</source>
        <translation>No se pudo enviar el paquete</translation>
    </message>
    <message>
        <source>Fetching the pack failed</source>
        <translation>No se pudo traer el paquete</translation>
    </message>
    <message>
        <source>Backing up failed</source>
        <translation>No se pudo hacer la copia</translation>
    </message>
    <message>
        <source>Restoring failed</source>
        <translation>No se pudo restaurar</translation>
    </message>
    <message>
        <source>Flashing failed</source>
        <translation>No se pudo grabar</translation>
    </message>
    <message>
        <source>Writing the wiring failed</source>
        <translation>No se pudo escribir el cableado</translation>
    </message>
    <message>
        <source>Switching off failed</source>
        <translation>No se pudo apagar</translation>
    </message>
</context>
<context>
    <name>HandheldParts</name>
    <message>
        <source>Nokia 5110 display module</source>
        <translation>Módulo de pantalla Nokia 5110</translation>
    </message>
    <message>
        <source>PCD8544, 84×48 dots, 8 pins. It runs on 3.3 V, never 5 V.</source>
        <translation>PCD8544, 84×48 puntos, 8 pines. Funciona a 3,3 V, nunca a 5 V.</translation>
    </message>
    <message>
        <source>SSD1306 OLED module, 128×64</source>
        <translation>Módulo OLED SSD1306, 128×64</translation>
    </message>
    <message>
        <source>0.96 inch, I2C, 4 pins. Some have VCC and GND the other way round, so go by the print.</source>
        <translation>0,96 pulgadas, I2C, 4 pines. Algunos llevan VCC y GND al revés, así que guíate por la serigrafía.</translation>
    </message>
    <message>
        <source>0.96 inch, SPI, 7 pins. D0 and D1 may be printed as SCL and SDA.</source>
        <translation>0,96 pulgadas, SPI, 7 pines. D0 y D1 pueden figurar como SCL y SDA.</translation>
    </message>
    <message>
        <source>3310, board v1</source>
        <translation>3310, placa v1</translation>
    </message>
    <message>
        <source>The open board in a phone&apos;s shell, with a power button and an RGB light.</source>
        <translation>La placa libre en la carcasa de un teléfono, con botón de encendido y luz RGB.</translation>
    </message>
    <message>
        <source>3310, board v0</source>
        <translation>3310, placa v0</translation>
    </message>
    <message>
        <source>That board&apos;s first revision, with a light of one colour.</source>
        <translation>La primera revisión de esa placa, con luz de un solo color.</translation>
    </message>
    <message>
        <source>Nokia 5110 display</source>
        <translation>Pantalla Nokia 5110</translation>
    </message>
    <message>
        <source>On a breadboard, with a keypad. The phone&apos;s own kind of screen.</source>
        <translation>En una protoboard, con teclado. Una pantalla como la del teléfono.</translation>
    </message>
    <message>
        <source>OLED with 4 pins</source>
        <translation>OLED de 4 pines</translation>
    </message>
    <message>
        <source>On a breadboard: an SSD1306 on I2C. It has the fewest wires.</source>
        <translation>En una protoboard: una SSD1306 por I2C. Es la que lleva menos cables.</translation>
    </message>
    <message>
        <source>OLED with 7 pins</source>
        <translation>OLED de 7 pines</translation>
    </message>
    <message>
        <source>On a breadboard: an SSD1306 on SPI.</source>
        <translation>En una protoboard: una SSD1306 por SPI.</translation>
    </message>
    <message>
        <source>The first model, with the RP2040. A Pico 2 will not do.</source>
        <translation>El primer modelo, con el RP2040. Una Pico 2 no sirve.</translation>
    </message>
    <message>
        <source>Micro-USB cable</source>
        <translation>Cable micro-USB</translation>
    </message>
    <message>
        <source>One that carries data. Many only charge.</source>
        <translation>Que transmita datos. Muchos solo cargan.</translation>
    </message>
    <message>
        <source>The open board hoani/3310_pico</source>
        <translation>La placa libre hoani/3310_pico</translation>
    </message>
    <message>
        <source>Its own schematic gives the values of its resistors, transistors and LEDs.</source>
        <translation>Su esquema da los valores de sus resistencias, transistores y LED.</translation>
    </message>
    <message>
        <source>Without headers: it is soldered flat.</source>
        <translation>Sin tiras de pines: se suelda plana.</translation>
    </message>
    <message>
        <source>For its shell, display, key mat, buzzer and motor. It need not work.</source>
        <translation>Por su carcasa, pantalla, teclas, zumbador y motor. No hace falta que funcione.</translation>
    </message>
    <message>
        <source>TP4056 charger module</source>
        <translation>Módulo cargador TP4056</translation>
    </message>
    <message>
        <source>It is soldered to the board.</source>
        <translation>Va soldado a la placa.</translation>
    </message>
    <message>
        <source>Lithium cell, 3.7 V</source>
        <translation>Batería de litio, 3,7 V</translation>
    </message>
    <message>
        <source>One with its own protection. Never charge the phone&apos;s NiMH battery on this board.</source>
        <translation>Con protección propia. No cargues nunca la batería NiMH del teléfono en esta placa.</translation>
    </message>
    <message>
        <source>Raspberry Pi Pico, with headers</source>
        <translation>Raspberry Pi Pico, con pines</translation>
    </message>
    <message>
        <source>4×4 matrix keypad</source>
        <translation>Teclado matricial 4×4</translation>
    </message>
    <message>
        <source>8 pins. Its A, B, C and D become the phone&apos;s C, Navi, Up and Down.</source>
        <translation>8 pines. Sus A, B, C y D pasan a ser C, Navi, Subir y Bajar en el teléfono.</translation>
    </message>
    <message>
        <source>Passive piezo buzzer</source>
        <translation>Zumbador piezoeléctrico pasivo</translation>
    </message>
    <message>
        <source>An active one cannot play tunes.</source>
        <translation>Uno activo no puede tocar melodías.</translation>
    </message>
    <message>
        <source>Resistor, 330 Ω</source>
        <translation>Resistencia, 330 Ω</translation>
    </message>
    <message>
        <source>For the backlight. Its bands are orange, orange, brown.</source>
        <translation>Para la luz de fondo. Sus bandas son naranja, naranja y marrón.</translation>
    </message>
    <message>
        <source>Vibration motor, 3 V</source>
        <translation>Motor de vibración, 3 V</translation>
    </message>
    <message>
        <source>With an NPN transistor, 1 kΩ to its base, and a diode across the motor.</source>
        <translation>Con un transistor NPN, 1 kΩ en su base y un diodo en paralelo con el motor.</translation>
    </message>
    <message>
        <source>With its own protection, and a 1N5817 diode whose band faces VSYS.</source>
        <translation>Con protección propia, y un diodo 1N5817 con la banda hacia VSYS.</translation>
    </message>
    <message>
        <source>Breadboard</source>
        <translation>Protoboard</translation>
    </message>
    <message>
        <source>Full size, with 830 holes.</source>
        <translation>De tamaño completo, con 830 agujeros.</translation>
    </message>
    <message>
        <source>Jumper wires</source>
        <translation>Cables de puente</translation>
    </message>
    <message>
        <source>Male to male, 20 cm at most.</source>
        <translation>Macho-macho, de 20 cm como máximo.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Normal speed</source>
        <translation>Velocidad normal</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>Avance rápido</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Otro fotograma</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Navi key</source>
        <translation>Tecla Navi</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Carga rápida</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>Change view</source>
        <translation>Otra vista</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Save a clip</source>
        <translation>Guardar un clip</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Change the letter</source>
        <translation>Cambiar la letra</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Your initials</source>
        <translation>Tus iniciales</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Twenty steps</source>
        <translation>Veinte pasos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Volver a la ventana</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Hide these hints</source>
        <translation>Ocultar esta guía</translation>
    </message>
</context>
<context>
    <name>HotKeys</name>
    <message>
        <source>Rewind (hold)</source>
        <translation>Rebobinar (mantener)</translation>
    </message>
    <message>
        <source>Fast forward (hold)</source>
        <translation>Avance rápido (mantener)</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Siguiente fotograma</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Carga rápida</translation>
    </message>
    <message>
        <source>Next save slot</source>
        <translation>Siguiente ranura</translation>
    </message>
    <message>
        <source>Save slots</source>
        <translation>Ranuras de guardado</translation>
    </message>
    <message>
        <source>Watch the last game</source>
        <translation>Ver la última partida</translation>
    </message>
    <message>
        <source>List the replays</source>
        <translation>Ver las repeticiones</translation>
    </message>
    <message>
        <source>Take over a replay</source>
        <translation>Tomar el control de una repetición</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>Hacer una captura</translation>
    </message>
    <message>
        <source>Copy a screenshot</source>
        <translation>Copiar una captura</translation>
    </message>
    <message>
        <source>Save a clip</source>
        <translation>Guardar un clip</translation>
    </message>
    <message>
        <source>Key hints</source>
        <translation>Guía de teclas</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>Siguiente vista</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Juego nuevo</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>A picture, palette, tune, map or pack.</source>
        <translation>Una imagen, paleta, melodía, mapa o paquete.</translation>
    </message>
    <message>
        <source>PACK</source>
        <translation>PAQUETE</translation>
    </message>
    <message>
        <source>The .brick file to add to.</source>
        <translation>El archivo .brick al que añadirlo.</translation>
    </message>
    <message>
        <source>Say what would be added, and change nothing.</source>
        <translation>Decir qué se añadiría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>The name of the new asset.</source>
        <translation>El nombre del nuevo recurso.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TIPO</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>FUNCIÓN</translation>
    </message>
    <message>
        <source>The sprite&apos;s part in the game, such as food or title.</source>
        <translation>La función del sprite en el juego, como food o title.</translation>
    </message>
    <message>
        <source>HOW</source>
        <translation>CÓMO</translation>
    </message>
    <message>
        <source>One of threshold, dither and greys.</source>
        <translation>Uno de threshold, dither y greys.</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>NIVEL</translation>
    </message>
    <message>
        <source>Anything darker is ink; from 0 to 256.</source>
        <translation>Lo que sea más oscuro es tinta; de 0 a 256.</translation>
    </message>
    <message>
        <source>Swap ink and paper.</source>
        <translation>Intercambiar tinta y papel.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>How many pixels, across, are one dot.</source>
        <translation>Cuántos píxeles de ancho forman un punto.</translation>
    </message>
    <message>
        <source>WxH</source>
        <translation>ANxAL</translation>
    </message>
    <message>
        <source>Cut the picture into frames of this size.</source>
        <translation>Cortar la imagen en fotogramas de este tamaño.</translation>
    </message>
    <message>
        <source>For a picture that is too large: scale or crop.</source>
        <translation>Para una imagen demasiado grande: scale o crop.</translation>
    </message>
    <message>
        <source>X,Y</source>
        <translation>X,Y</translation>
    </message>
    <message>
        <source>Where the corner of a map or picture goes.</source>
        <translation>Dónde va la esquina de un mapa o una imagen.</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>COLOR</translation>
    </message>
    <message>
        <source>A palette&apos;s ink, such as 43523d.</source>
        <translation>La tinta de una paleta, como 43523d.</translation>
    </message>
    <message>
        <source>A palette&apos;s paper.</source>
        <translation>El papel de una paleta.</translation>
    </message>
    <message>
        <source>The tracks or tunes to take, by name or from 1.</source>
        <translation>Las pistas o melodías que tomar, por nombre o desde 1.</translation>
    </message>
    <message>
        <source>Move a tune by this many semitones.</source>
        <translation>Mover una melodía este número de semitonos.</translation>
    </message>
    <message>
        <source>Play a tune at this many beats a minute.</source>
        <translation>Tocar una melodía a este número de pulsos por minuto.</translation>
    </message>
    <message>
        <source>EVENT</source>
        <translation>EVENTO</translation>
    </message>
    <message>
        <source>What plays the tune, such as eat or title.</source>
        <translation>Qué hace sonar la melodía, como eat o title.</translation>
    </message>
    <message>
        <source>What to take from a pack, as NAME or KIND:NAME.</source>
        <translation>Qué tomar de un paquete, como NOMBRE o TIPO:NOMBRE.</translation>
    </message>
    <message>
        <source>nothing was imported, since saving the pack would lose its damaged parts</source>
        <translation>no se ha importado nada, porque al guardar el paquete se perderían sus partes dañadas</translation>
    </message>
    <message>
        <source>--%1 does not apply to this format: %2.</source>
        <translation>--%1 no se aplica a este formato: %2.</translation>
    </message>
    <message>
        <source>The gap between the frames of a sheet, in dots.</source>
        <translation>La separación entre los fotogramas de una hoja, en puntos.</translation>
    </message>
    <message>
        <source>The border around the frames of a sheet, in dots.</source>
        <translation>El borde que rodea los fotogramas de una hoja, en puntos.</translation>
    </message>
    <message>
        <source>ORDER</source>
        <translation>ORDEN</translation>
    </message>
    <message>
        <source>For a C array: rows-msb, rows-lsb, pages-lsb or pages-msb.</source>
        <translation>Para una matriz de C: rows-msb, rows-lsb, pages-lsb o pages-msb.</translation>
    </message>
    <message>
        <source>nothing was imported, since another program is still writing the pack</source>
        <translation>no se ha importado nada, porque otro programa sigue escribiendo el paquete</translation>
    </message>
    <message>
        <source>Would add %1 &apos;%2&apos;.</source>
        <translation>Se añadiría %1 &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Added %1 &apos;%2&apos;.</source>
        <translation>Añadido %1 &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>What a picture becomes: sprite, font, maze or palette. Tiles become a maze or a map.</source>
        <translation>En qué se convierte una imagen: sprite, font, maze o palette. Las baldosas se convierten en maze o map.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>The characters of a font&apos;s glyphs, in reading order.</source>
        <translation>Los caracteres de los glifos de una fuente, en orden de lectura.</translation>
    </message>
    <message>
        <source>TAG</source>
        <translation>ETIQUETA</translation>
    </message>
    <message>
        <source>Take the frames of one Aseprite tag, by name or from 1.</source>
        <translation>Tomar los fotogramas de una etiqueta de Aseprite, por nombre o por número desde 1.</translation>
    </message>
    <message>
        <source>Leave out the times of an animation&apos;s frames.</source>
        <translation>Omitir los tiempos de los fotogramas de una animación.</translation>
    </message>
    <message>
        <source>A map&apos;s layers that are walls, or Aseprite&apos;s layers to take; by name or from 1.</source>
        <translation>Las capas de un mapa que son muros, o las capas de Aseprite que tomar; por nombre o por número desde 1.</translation>
    </message>
    <message>
        <source>ASSET</source>
        <translation>RECURSO</translation>
    </message>
    <message>
        <source>Replace this asset, which keeps its name and its uses.</source>
        <translation>Reemplazar este recurso, que conserva su nombre y sus usos.</translation>
    </message>
    <message>
        <source>Have the editor import the file again whenever it changes.</source>
        <translation>Hacer que el editor vuelva a importar el archivo cada vez que cambie.</translation>
    </message>
    <message>
        <source>--%1 cannot go with --replace, since the asset stays what it is.</source>
        <translation>--%1 no puede ir con --replace, porque el recurso sigue siendo lo que es.</translation>
    </message>
    <message>
        <source>--characters is for fonts: add --as font.</source>
        <translation>--characters es para fuentes: añade --as font.</translation>
    </message>
    <message>
        <source>Would replace %1 &apos;%2&apos;.</source>
        <translation>Se reemplazaría %1 &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Replaced %1 &apos;%2&apos;.</source>
        <translation>Se ha reemplazado %1 &apos;%2&apos;.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>Cruceta arriba</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Cruceta abajo</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Cruceta izquierda</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Cruceta derecha</translation>
    </message>
    <message>
        <source>Stick up</source>
        <translation>Palanca arriba</translation>
    </message>
    <message>
        <source>Stick down</source>
        <translation>Palanca abajo</translation>
    </message>
    <message>
        <source>Stick left</source>
        <translation>Palanca izquierda</translation>
    </message>
    <message>
        <source>Stick right</source>
        <translation>Palanca derecha</translation>
    </message>
    <message>
        <source>Right stick up</source>
        <translation>Palanca der. arriba</translation>
    </message>
    <message>
        <source>Right stick down</source>
        <translation>Palanca der. abajo</translation>
    </message>
    <message>
        <source>Right stick left</source>
        <translation>Palanca der. izquierda</translation>
    </message>
    <message>
        <source>Right stick right</source>
        <translation>Palanca der. derecha</translation>
    </message>
    <message>
        <source>2 (up)</source>
        <translation>2 (arriba)</translation>
    </message>
    <message>
        <source>8 (down)</source>
        <translation>8 (abajo)</translation>
    </message>
    <message>
        <source>4 (left)</source>
        <translation>4 (izquierda)</translation>
    </message>
    <message>
        <source>6 (right)</source>
        <translation>6 (derecha)</translation>
    </message>
    <message>
        <source>Navi (select)</source>
        <translation>Navi (elegir)</translation>
    </message>
    <message>
        <source>C (back)</source>
        <translation>C (atrás)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>* (turn left)</source>
        <translation>* (girar a la izquierda)</translation>
    </message>
    <message>
        <source># (turn right)</source>
        <translation># (girar a la derecha)</translation>
    </message>
    <message>
        <source>Num %1</source>
        <comment>a key of the number pad</comment>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>InspectCommand</name>
    <message>
        <source>A picture, palette, tune, map or pack.</source>
        <translation>Una imagen, paleta, melodía, mapa o paquete.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>The language, such as en or es. The default is the system&apos;s.</source>
        <translation>El idioma, como en o es. Por defecto, el del sistema.</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>Sustituir el archivo si existe.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 admite un número entero de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 admite uno de %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>the file exists; --force replaces it</source>
        <translation>el archivo existe; --force lo sustituye</translation>
    </message>
    <message>
        <source>The name of a file to write is empty.</source>
        <translation>El nombre de un archivo que escribir está vacío.</translation>
    </message>
    <message>
        <source>Two outputs would go to &apos;%1&apos;. Give each a file of its own.</source>
        <translation>Dos salidas irían a &apos;%1&apos;. Da a cada una su propio archivo.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Mostrar el resultado en JSON.</translation>
    </message>
</context>
<context>
    <name>JsonDamage</name>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>the file ends early, and all that came after this place is missing</source>
        <translation>el archivo termina antes de tiempo, y falta todo lo que venía tras este punto</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated, and only its last value is read</source>
        <translation>la clave &quot;%1&quot; está repetida y solo se lee su último valor</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>No display could be opened. &apos;brickphone terminal&apos; plays without one.</source>
        <translation>No se pudo abrir ninguna pantalla. &apos;brickphone terminal&apos; funciona sin ella.</translation>
    </message>
    <message>
        <source>How much of the phone to show.</source>
        <translation>Qué parte del teléfono mostrar.</translation>
    </message>
    <message>
        <source>What paints the LCD. Auto takes the shader if there is a GPU.</source>
        <translation>Qué pinta el LCD. Con auto se usa el shader si hay GPU.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a pack. See &apos;brickphone --help&apos;.</source>
        <translation>&apos;%1&apos; no es una orden ni un paquete. Consulta &apos;brickphone --help&apos;.</translation>
    </message>
    <message>
        <source>A pack to play in place of the last one, or a replay to watch.</source>
        <translation>Un paquete con el que jugar en lugar del último, o una repetición que ver.</translation>
    </message>
    <message>
        <source>A pack to edit in place of the last one.</source>
        <translation>Un paquete que editar en lugar del último.</translation>
    </message>
    <message>
        <source>it has been moved or deleted</source>
        <translation>se ha movido o eliminado</translation>
    </message>
    <message>
        <source>The last pack could not be reopened, so this is the built-in one. %1</source>
        <translation>No se pudo volver a abrir el último paquete, así que este es el integrado. %1</translation>
    </message>
</context>
<context>
    <name>Lcd</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>No maze</source>
        <translation>Sin muros</translation>
    </message>
    <message>
        <source>Maze 1</source>
        <translation>Laber. 1</translation>
    </message>
    <message>
        <source>Maze 2</source>
        <translation>Laber. 2</translation>
    </message>
    <message>
        <source>Maze 3</source>
        <translation>Laber. 3</translation>
    </message>
    <message>
        <source>Maze 4</source>
        <translation>Laber. 4</translation>
    </message>
    <message>
        <source>Maze 5</source>
        <translation>Laber. 5</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Jam harsh</source>
        <translation>Jam intenso</translation>
    </message>
    <message>
        <source>Jam gray</source>
        <translation>Jam gris</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Glutton</source>
        <translation>Glotona</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>Tímida</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Paseante</translation>
    </message>
    <message>
        <source>Dizzy</source>
        <translation>Mareada</translation>
    </message>
    <message>
        <source>The Brickphone authors</source>
        <translation>Los autores de Brickphone</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Juego nuevo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Perfect player</source>
        <translation>Juego perfecto</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Demo snake</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Brickphone is free software under the MIT licence.</source>
        <translation>Brickphone es software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Snake II&apos;s rules follow studies by lukesau and GameKiller168.</source>
        <translation>Las reglas de Snake II siguen los estudios de lukesau y GameKiller168.</translation>
    </message>
    <message>
        <source>The handheld&apos;s board is by hoani.</source>
        <translation>La placa de la consola es de hoani.</translation>
    </message>
    <message>
        <source>Lead the snake to the food. Each meal makes it grow.</source>
        <translation>Lleva la serpiente a la comida para que crezca.</translation>
    </message>
    <message>
        <source>Steer with 2, 4, 6 and 8, or turn with * and #.</source>
        <translation>Dirígela con 2, 4, 6 y 8, o gira con * y #.</translation>
    </message>
    <message>
        <source>Do not hit a wall, a spiked edge or your own body.</source>
        <translation>Evita los muros, los bordes con púas y su cola.</translation>
    </message>
    <message>
        <source>Be quick to catch a bonus before its time is up.</source>
        <translation>Atrapa los premios antes de que se vayan.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Sin récords</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Game over!</source>
        <translation>¡Se acabó!</translation>
    </message>
    <message>
        <source>Top score!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>In the top ten:</source>
        <translation>En el top 10:</translation>
    </message>
    <message>
        <source>Your score:</source>
        <translation>Tus puntos:</translation>
    </message>
    <message>
        <source>Navi ×2: more</source>
        <translation>Navi ×2: más</translation>
    </message>
    <message>
        <source>The wide key pauses. Fill the board to win!</source>
        <translation>La tecla ancha hace pausa. ¡Llena el tablero y gana!</translation>
    </message>
    <message>
        <source>End the paused game?
Back keeps it.</source>
        <translation>¿Terminar la partida? Atrás
la conserva.</translation>
    </message>
    <message>
        <source>Practice score:</source>
        <translation>Práctica:</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>You lose!</source>
        <translation>¡Pierdes!</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Out of lives!
For a hint, press 0 before you move.</source>
        <translation>¡Sin vidas!
Pista: pulsa 0 antes de moverte.</translation>
    </message>
    <message>
        <source>The end.
Well played!</source>
        <translation>Fin.
¡Bien jugado!</translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation>¡Superada!</translation>
    </message>
    <message>
        <source>Clear, with help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Despierta</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <translation>Tras la curva</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>Por el borde</translation>
    </message>
    <message>
        <source>Snack bar</source>
        <translation>Merienda</translation>
    </message>
    <message>
        <source>Keypad lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Three keys</source>
        <translation>Tres llaves</translation>
    </message>
    <message>
        <source>Spare room</source>
        <translation>El trastero</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Sin retorno</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Call waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Centralita</translation>
    </message>
    <message>
        <source>Wrong number</source>
        <translation>Se equivoca</translation>
    </message>
    <message>
        <source>Long distance</source>
        <translation>Conferencia</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <translation>Despertador</translation>
    </message>
    <message>
        <source>Tick, tock</source>
        <translation>Tictac</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Un rato más</translation>
    </message>
    <message>
        <source>Low battery</source>
        <translation>Batería baja</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Bichos</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>No cuelgues</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Ronda de noche</translation>
    </message>
    <message>
        <source>Crossed wires</source>
        <translation>Cruce de líneas</translation>
    </message>
    <message>
        <source>The aerial</source>
        <translation>La antena</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>Lost in the phone! Eat up to open the way.</source>
        <translation>¡Perdida en el móvil! Come para salir.</translation>
    </message>
    <message>
        <source>Fewer steps win more stars.</source>
        <translation>Menos pasos, más estrellas.</translation>
    </message>
    <message>
        <source>Leave by one edge and come in at the other.</source>
        <translation>Sal por un borde y entra por el otro.</translation>
    </message>
    <message>
        <source>Eat five, wherever they fall.</source>
        <translation>Come cinco, caigan donde caigan.</translation>
    </message>
    <message>
        <source>Stuck? Press 0 before you move for a hint.</source>
        <translation>¿Una pista? Pulsa 0 antes de moverte.</translation>
    </message>
    <message>
        <source>The keypad is locked. Fetch the key.</source>
        <translation>Teclado bloqueado. Busca la llave.</translation>
    </message>
    <message>
        <source>A door needs every key.</source>
        <translation>Una puerta pide todas las llaves.</translation>
    </message>
    <message>
        <source>One way in and out. Do not meet your own tail.</source>
        <translation>Un solo acceso. No choques con tu cola.</translation>
    </message>
    <message>
        <source>Unlocked! On to the wiring.</source>
        <translation>¡Abierto! Ahora, a los cables.</translation>
    </message>
    <message>
        <source>Current flows one way only.</source>
        <translation>La corriente va en un sentido.</translation>
    </message>
    <message>
        <source>Clear each room before you leave.</source>
        <translation>Vacía cada sala antes de irte.</translation>
    </message>
    <message>
        <source>Miss your turn, and round you go.</source>
        <translation>Si te pasas, das otra vuelta.</translation>
    </message>
    <message>
        <source>A signal! Follow it.</source>
        <translation>¡Una señal! Síguela.</translation>
    </message>
    <message>
        <source>In at one portal, out of its twin.</source>
        <translation>Un portal lleva a su pareja.</translation>
    </message>
    <message>
        <source>You keep your heading. Aim before you jump.</source>
        <translation>Mantienes el rumbo. Apunta y salta.</translation>
    </message>
    <message>
        <source>The key is two calls away.</source>
        <translation>La llave está a dos llamadas.</translation>
    </message>
    <message>
        <source>Grow to 15 cells.</source>
        <translation>Crece hasta 15 casillas.</translation>
    </message>
    <message>
        <source>The line is clear. What ticks up ahead?</source>
        <translation>Línea libre. ¿Qué es ese tictac?</translation>
    </message>
    <message>
        <source>Shutters flicker, then shut. Circle and wait.</source>
        <translation>Parpadean y se cierran. Da vueltas y espera.</translation>
    </message>
    <message>
        <source>As one shuts, the next one opens.</source>
        <translation>Una se cierra y otra se abre.</translation>
    </message>
    <message>
        <source>They never hurt your body. Only your head.</source>
        <translation>No dañan el cuerpo. Solo la cabeza.</translation>
    </message>
    <message>
        <source>The battery is low. Mind the steps!</source>
        <translation>Poca batería. ¡Ahorra pasos!</translation>
    </message>
    <message>
        <source>Charged. But something is moving in there.</source>
        <translation>Cargada. Pero algo se mueve ahí dentro.</translation>
    </message>
    <message>
        <source>Bugs walk to and fro. Do not bite one.</source>
        <translation>Los bichos van y vienen. No los muerdas.</translation>
    </message>
    <message>
        <source>Your body turns them round.</source>
        <translation>Tu cuerpo les hace volver.</translation>
    </message>
    <message>
        <source>Just stay alive for 120 steps.</source>
        <translation>Sobrevive 120 pasos.</translation>
    </message>
    <message>
        <source>Two keys, well guarded.</source>
        <translation>Dos llaves bien vigiladas.</translation>
    </message>
    <message>
        <source>The aerial is near. One last climb!</source>
        <translation>La antena está cerca. ¡Un último tramo!</translation>
    </message>
    <message>
        <source>Think first. The snake will wait.</source>
        <translation>Piensa antes. La serpiente espera.</translation>
    </message>
    <message>
        <source>All that you have learnt. Go!</source>
        <translation>Todo lo aprendido. ¡Vamos!</translation>
    </message>
    <message>
        <source>Up the aerial and away. Message sent!
Thank you for playing. Now for all 72 stars?</source>
        <translation>Antena arriba. ¡Mensaje enviado!
Gracias por jugar. ¿Y las 72 estrellas?</translation>
    </message>
    <message>
        <source>Your initials</source>
        <translation>Tus iniciales</translation>
    </message>
    <message>
        <source>2-9 write letters</source>
        <translation>2-9 escriben</translation>
    </message>
    <message>
        <source>C deletes</source>
        <translation>C borra</translation>
    </message>
    <message>
        <source>C skips</source>
        <translation>C omite</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Battery low</source>
        <translation>Batería baja</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Bordes abiertos</translation>
    </message>
    <message>
        <source>Edges are deadly</source>
        <translation>Bordes mortales</translation>
    </message>
    <message>
        <source>No bonuses</source>
        <translation>Sin premios</translation>
    </message>
    <message>
        <source>Bonus creatures</source>
        <translation>Premios: bichos</translation>
    </message>
    <message>
        <source>Bonus packets</source>
        <translation>Premios: fichas</translation>
    </message>
    <message>
        <source>Faster each meal</source>
        <translation>Acelera al comer</translation>
    </message>
    <message>
        <source>Allows late turns</source>
        <translation>Admite giro tardío</translation>
    </message>
    <message>
        <source>Points a meal:</source>
        <translation>Por comida:</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
</context>
<context>
    <name>MazeChecks</name>
    <message>
        <source>the start is blocked: at column %1, row %2 the snake faces a wall</source>
        <translation>el inicio está bloqueado: en la columna %1, fila %2 la serpiente mira a un muro</translation>
    </message>
    <message>
        <source>the start is blocked: at column %1, row %2 the snake faces a deadly edge</source>
        <translation>el inicio está bloqueado: en la columna %1, fila %2 la serpiente mira a un borde mortal</translation>
    </message>
    <message>
        <source>unreachable cells: %1, the first at column %2, row %3</source>
        <translation>casillas inalcanzables: %1, la primera en la columna %2, fila %3</translation>
    </message>
    <message>
        <source>dead ends: %1, the first at column %2, row %3</source>
        <translation>callejones sin salida: %1, el primero en la columna %2, fila %3</translation>
    </message>
    <message>
        <source>the snake at column %1, row %2 has no room to grow</source>
        <translation>la serpiente de la columna %1, fila %2 no tiene sitio para crecer</translation>
    </message>
    <message>
        <source>the portal at column %1, row %2 has no twin</source>
        <translation>el portal de la columna %1, fila %2 no tiene pareja</translation>
    </message>
    <message>
        <source>the portal at column %1, row %2 has more than one twin</source>
        <translation>el portal de la columna %1, fila %2 tiene más de una pareja</translation>
    </message>
    <message>
        <source>the door at column %1, row %2 has no key</source>
        <translation>la puerta de la columna %1, fila %2 no tiene llave</translation>
    </message>
    <message>
        <source>the key at column %1, row %2 has no door</source>
        <translation>la llave de la columna %1, fila %2 no tiene puerta</translation>
    </message>
    <message>
        <source>at column %1, row %2 the snake faces a tile that blocks its first step</source>
        <translation>en la columna %1, fila %2, la serpiente mira a una pieza que le impide dar el primer paso</translation>
    </message>
    <message>
        <source>the first step hits the tail: the snake at column %1, row %2 is so long that it wraps right round the board</source>
        <translation>el primer paso choca con la cola: la serpiente de la columna %1, fila %2 es tan larga que da la vuelta entera al tablero</translation>
    </message>
</context>
<context>
    <name>MazeEdits</name>
    <message>
        <source>My maze</source>
        <translation>Mi laberinto</translation>
    </message>
</context>
<context>
    <name>MazeText</name>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1, columna %2</translation>
    </message>
    <message>
        <source>a maze has %1 rows of %2 cells, and this has %3 rows</source>
        <translation>un laberinto tiene %1 filas de %2 casillas, y este tiene %3 filas</translation>
    </message>
    <message>
        <source>a row has %1 cells, and this has %2</source>
        <translation>una fila tiene %1 casillas, y esta tiene %2</translation>
    </message>
    <message>
        <source>this is a second head; a maze has one</source>
        <translation>esta es una segunda cabeza; un laberinto solo tiene una</translation>
    </message>
    <message>
        <source>there is no head; mark the start with one of &gt; &lt; ^ v</source>
        <translation>no hay cabeza; marca el inicio con uno de &gt; &lt; ^ v</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of # . o &gt; &lt; ^ v, or of the tiles * E k D a b c 2 4 6 8 x y p q</source>
        <translation>&apos;%1&apos; no es ninguno de # . o &gt; &lt; ^ v, ni de las piezas * E k D a b c 2 4 6 8 x y p q</translation>
    </message>
</context>
<context>
    <name>NewCommand</name>
    <message>
        <source>The .brick file to write.</source>
        <translation>El archivo .brick que escribir.</translation>
    </message>
    <message>
        <source>Start a game in Lua from this template.</source>
        <translation>Empezar un juego en Lua con esta plantilla.</translation>
    </message>
</context>
<context>
    <name>PackChecks</name>
    <message>
        <source>not used, since &quot;%1&quot; comes first in the same role</source>
        <translation>no se usa, porque &quot;%1&quot; va antes con la misma función</translation>
    </message>
    <message>
        <source>a frame has no ink, so the player cannot see it</source>
        <translation>un fotograma no tiene tinta, así que no se verá al jugar</translation>
    </message>
    <message>
        <source>the font lacks some of the digits 0 to 9</source>
        <translation>a la fuente le faltan cifras del 0 al 9</translation>
    </message>
    <message>
        <source>poor contrast between ink and paper: %1 to 1, where 3 is needed</source>
        <translation>poco contraste entre la tinta y el papel: %1 a 1, y hace falta 3</translation>
    </message>
    <message>
        <source>poor contrast between food and paper: %1 to 1, where 3 is needed</source>
        <translation>poco contraste entre la comida y el papel: %1 a 1, y hace falta 3</translation>
    </message>
    <message>
        <source>poor contrast between bonus and paper: %1 to 1, where 3 is needed</source>
        <translation>poco contraste entre el premio y el papel: %1 a 1, y hace falta 3</translation>
    </message>
    <message>
        <source>poor contrast between head and paper: %1 to 1, where 3 is needed</source>
        <translation>poco contraste entre la cabeza y el papel: %1 a 1, y hace falta 3</translation>
    </message>
    <message>
        <source>poor contrast between tail and paper: %1 to 1, where 3 is needed</source>
        <translation>poco contraste entre la cola y el papel: %1 a 1, y hace falta 3</translation>
    </message>
    <message>
        <source>the game never speeds up, since its fastest step is no shorter than its first</source>
        <translation>el juego nunca acelera, porque su paso más rápido no es más corto que el primero</translation>
    </message>
    <message>
        <source>the bonus is gone in less than one step</source>
        <translation>el premio desaparece en menos de un paso</translation>
    </message>
    <message>
        <source>an earlier asset of this kind has the same name</source>
        <translation>un recurso anterior de este tipo tiene el mismo nombre</translation>
    </message>
    <message>
        <source>one of this tune&apos;s events plays &quot;%1&quot; instead, which comes first</source>
        <translation>con uno de los eventos de esta melodía suena &quot;%1&quot;, que va antes</translation>
    </message>
    <message>
        <source>the pack starts with &quot;%1&quot;, but has nothing of that name</source>
        <translation>el paquete empieza con &quot;%1&quot;, pero no tiene nada con ese nombre</translation>
    </message>
    <message>
        <source>no script is named &quot;main&quot;, so the phone plays Snake</source>
        <translation>ningún script se llama &quot;main&quot;, así que el teléfono juega a Snake</translation>
    </message>
</context>
<context>
    <name>PackPreview</name>
    <message>
        <source>Game in Lua</source>
        <translation>Juego en Lua</translation>
    </message>
    <message>
        <source>Snake, %1 stages</source>
        <translation>Snake, %1 fases</translation>
    </message>
    <message>
        <source>Snake, %1 mazes</source>
        <translation>Snake, %1 laberintos</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>No se encuentra</translation>
    </message>
    <message>
        <source>The file has been moved or deleted.</source>
        <translation>El archivo se ha movido o eliminado.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Damaged in part</source>
        <translation>Dañado en parte</translation>
    </message>
</context>
<context>
    <name>PackReader</name>
    <message>
        <source>this is not a Brickphone pack</source>
        <translation>esto no es un paquete de Brickphone</translation>
    </message>
    <message>
        <source>this pack is in format version %1, from a newer Brickphone; this one reads up to version %2</source>
        <translation>este paquete tiene la versión %1 del formato, de un Brickphone más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>text of at most %1 characters is needed</source>
        <translation>hace falta un texto de %1 caracteres como mucho</translation>
    </message>
    <message>
        <source>a list in [ ] is needed</source>
        <translation>hace falta una lista entre [ ]</translation>
    </message>
    <message>
        <source>a pack holds at most %1, and this has %2</source>
        <translation>un paquete admite como mucho %1, y este tiene %2</translation>
    </message>
    <message>
        <source>this key is not known</source>
        <translation>esta clave no se conoce</translation>
    </message>
    <message>
        <source>the format version is missing, or is not a number</source>
        <translation>falta la versión del formato, o no es un número</translation>
    </message>
    <message>
        <source>a pack&apos;s file holds at most %L1 values</source>
        <translation>el archivo de un paquete admite como mucho %L1 valores</translation>
    </message>
    <message>
        <source>this is a replay, not a pack</source>
        <translation>esto es una repetición, no un paquete</translation>
    </message>
    <message>
        <source>this is a damaged replay: its text is broken or cut short</source>
        <translation>esto es una repetición dañada: su texto está roto o incompleto</translation>
    </message>
</context>
<context>
    <name>PackTemplates</name>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Mazes, art and tunes</source>
        <translation>Laberintos, arte y melodías</translation>
    </message>
    <message>
        <source>Snake II as it is on the phone. Redraw its mazes and sprites, and change its colours, tunes and rules.</source>
        <translation>Snake II tal como es en el teléfono. Redibuja sus laberintos y sprites, y cambia sus colores, melodías y reglas.</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Snake in stages</source>
        <translation>Snake por fases</translation>
    </message>
    <message>
        <source>Three stages to change and add to. Each has a maze, a goal and a few lines of story.</source>
        <translation>Tres fases para cambiar y ampliar. Cada una tiene un laberinto, un objetivo y unas líneas de historia.</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Mi campaña</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Any game, in Lua</source>
        <translation>Cualquier juego, en Lua</translation>
    </message>
    <message>
        <source>A few lines of Lua that move a sprite. The phone runs your code as you type it.</source>
        <translation>Unas líneas de Lua que mueven un sprite. El teléfono ejecuta tu código según lo escribes.</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Un juego completo</translation>
    </message>
    <message>
        <source>A copy of %1.</source>
        <translation>Una copia de %1.</translation>
    </message>
</context>
<context>
    <name>PackTransfer</name>
    <message>
        <source>The pack on the board is damaged, or from a newer Brickphone.</source>
        <translation>El paquete de la placa está dañado o es de un Brickphone más reciente.</translation>
    </message>
    <message>
        <source>Backing up the pack</source>
        <translation>Copiando el paquete</translation>
    </message>
    <message>
        <source>“%1” is on the board, verified.</source>
        <translation>«%1» está en la placa, verificado.</translation>
    </message>
    <message>
        <source>Sending the pack</source>
        <translation>Enviando el paquete</translation>
    </message>
    <message>
        <source>The board does not hold the pack that was sent. Try again.</source>
        <translation>La placa no tiene el paquete enviado. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Fetching the pack</source>
        <translation>Trayendo el paquete</translation>
    </message>
    <message>
        <source>Warning about “%1”: %2.</source>
        <translation>Aviso sobre «%1»: %2.</translation>
    </message>
    <message>
        <source>The board&apos;s firmware is too old for this pack. Flash the firmware first; pack and scores stay.</source>
        <translation>El firmware de la placa es demasiado antiguo para este paquete. Graba antes el firmware; el paquete y los récords se conservan.</translation>
    </message>
    <message>
        <source>The board&apos;s earlier pack is kept in %1.</source>
        <translation>El paquete anterior de la placa se ha guardado en %1.</translation>
    </message>
    <message>
        <source>The board holds either “%1” or its earlier pack.</source>
        <translation>La placa tiene «%1» o su paquete anterior.</translation>
    </message>
    <message>
        <source>The board has stored “%1”.</source>
        <translation>La placa ha guardado «%1».</translation>
    </message>
    <message>
        <source>The board plays “%1”.</source>
        <translation>La placa está usando «%1».</translation>
    </message>
    <message>
        <source>The file&apos;s own text did not fit. It will come back reformatted, without its links and swatches.</source>
        <translation>El texto del archivo no cabía. Volverá con otro formato, sin sus vínculos ni sus muestras.</translation>
    </message>
</context>
<context>
    <name>PicoDrawing</name>
    <message>
        <source>Hold BOOTSEL</source>
        <translation>Mantén BOOTSEL</translation>
    </message>
    <message>
        <source>Plug it in</source>
        <translation>Conéctala</translation>
    </message>
    <message>
        <source>Let go: a drive appears</source>
        <translation>Suelta: sale una unidad</translation>
    </message>
</context>
<context>
    <name>PlayMenus</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Screen c&amp;olours</source>
        <translation>C&amp;olores de la pantalla</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>Ove&amp;rlays</source>
        <translation>&amp;Indicadores</translation>
    </message>
    <message>
        <source>&amp;Frame rate</source>
        <translation>&amp;Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Step &amp;timing</source>
        <translation>&amp;Puntualidad del paso</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Sound &amp;dropouts</source>
        <translation>Cortes de &amp;sonido</translation>
    </message>
    <message>
        <source>&amp;Raw frame</source>
        <translation>Fotograma en &amp;bruto</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>C&amp;uadrícula</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Next view</source>
        <translation>&amp;Siguiente vista</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Key hints</source>
        <translation>&amp;Guía de teclas</translation>
    </message>
    <message>
        <source>&amp;Touch pad</source>
        <translation>Cruceta &amp;táctil</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>Ca&amp;rcasa</translation>
    </message>
    <message>
        <source>&amp;Adjust the LCD…</source>
        <translation>&amp;Ajustar el LCD…</translation>
    </message>
    <message>
        <source>Fl&amp;uid motion</source>
        <translation>Movimiento &amp;fluido</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>R&amp;educir el movimiento</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Juego &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Top scores</source>
        <translation>Réc&amp;ords</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>&amp;Demo</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Vi&amp;bration</source>
        <translation>Vi&amp;bración</translation>
    </message>
    <message>
        <source>&amp;Controls…</source>
        <translation>&amp;Controles…</translation>
    </message>
</context>
<context>
    <name>PlaytestWords</name>
    <message>
        <source>Heading for the nearest thing is enough.</source>
        <translation>Basta con ir hacia lo más cercano.</translation>
    </message>
    <message>
        <source>Most players will need a try or two.</source>
        <translation>La mayoría necesitará un par de intentos.</translation>
    </message>
    <message>
        <source>It punishes a player who does not look ahead.</source>
        <translation>Castiga a quien no piensa por adelantado.</translation>
    </message>
    <message>
        <source>It needs a plan; luck will not do.</source>
        <translation>Hace falta un plan; no basta con la suerte.</translation>
    </message>
    <message>
        <source>The demo snake won %1 of %2 games.</source>
        <translation>La serpiente de la demo ha ganado %1 de %2 partidas.</translation>
    </message>
</context>
<context>
    <name>PublishCommand</name>
    <message>
        <source>The pack to publish.</source>
        <translation>El paquete que publicar.</translation>
    </message>
    <message>
        <source>The page to write, or a .zip with it as index.html.</source>
        <translation>La página que escribir, o un .zip que la contenga como index.html.</translation>
    </message>
    <message>
        <source>How much of the phone to show.</source>
        <translation>Qué parte del teléfono mostrar.</translation>
    </message>
    <message>
        <source>The phone&apos;s colour.</source>
        <translation>El color del teléfono.</translation>
    </message>
    <message>
        <source>a pack with errors cannot be published</source>
        <translation>no se puede publicar un paquete con errores</translation>
    </message>
</context>
<context>
    <name>Publisher</name>
    <message>
        <source>This build has no web player. Add it with “%1”.</source>
        <translation>Esta compilación no tiene reproductor web. Añádelo con «%1».</translation>
    </message>
    <message>
        <source>the page would replace the pack</source>
        <translation>la página reemplazaría al paquete</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>A replay.</source>
        <translation>Una repetición.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Write an animated GIF.</source>
        <translation>Escribir un GIF animado.</translation>
    </message>
    <message>
        <source>The GIF&apos;s first step.</source>
        <translation>El primer paso del GIF.</translation>
    </message>
    <message>
        <source>The GIF&apos;s last step.</source>
        <translation>El último paso del GIF.</translation>
    </message>
    <message>
        <source>Pixels to a dot. The default is 4.</source>
        <translation>Píxeles por punto. Por defecto, 4.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>A palette of the pack.</source>
        <translation>Una paleta del paquete.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>a replay has at most %L1 steps</source>
        <translation>una repetición tiene como mucho %L1 pasos</translation>
    </message>
    <message>
        <source>the replay is damaged: its keys do not fit its game</source>
        <translation>la repetición está dañada: sus teclas no encajan con su partida</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>this replay is in format version %1, from a newer Brickphone</source>
        <translation>esta repetición tiene la versión %1 del formato, de un Brickphone más reciente</translation>
    </message>
    <message>
        <source>the replay is damaged: its start cannot be read</source>
        <translation>la repetición está dañada: no se puede leer su comienzo</translation>
    </message>
    <message>
        <source>the replay is damaged: its keys do not lead to its score</source>
        <translation>la repetición está dañada: sus teclas no llevan a su puntuación</translation>
    </message>
    <message>
        <source>This replay was made with another pack, or another version of it: “%1”. The moves, maze and rules are its own, but it may look and sound different.</source>
        <translation>Esta repetición se hizo con otro paquete, o con otra versión de este: «%1». Los movimientos, el laberinto y las reglas son los suyos, pero puede verse y sonar distinta.</translation>
    </message>
    <message>
        <source>this is not a challenge link or code</source>
        <translation>esto no es un enlace ni un código de reto</translation>
    </message>
    <message>
        <source>a challenge has at most %L1 characters</source>
        <translation>un reto tiene como máximo %L1 caracteres</translation>
    </message>
    <message>
        <source>the challenge is damaged or cut short</source>
        <translation>el reto está dañado o incompleto</translation>
    </message>
    <message>
        <source>the challenge is from a newer Brickphone</source>
        <translation>el reto es de un Brickphone más reciente</translation>
    </message>
    <message>
        <source>the replay is damaged: it is cut short, or is not valid JSON</source>
        <translation>la repetición está dañada: está incompleta o no es JSON válido</translation>
    </message>
    <message>
        <source>this is not a Brickphone replay</source>
        <translation>esto no es una repetición de Brickphone</translation>
    </message>
    <message>
        <source>This game was played with another pack, or another version of it, so it may look and sound different.</source>
        <translation>Esta partida se jugó con otro paquete, u otra versión de este, así que puede verse y sonar distinta.</translation>
    </message>
    <message>
        <source>This is a replay of the game “%1”, and needs that pack.</source>
        <translation>Esta es una repetición del juego «%1» y necesita ese paquete.</translation>
    </message>
    <message>
        <source>This replay was made with another version of the game, so its keys may lead elsewhere.</source>
        <translation>Esta repetición se hizo con otra versión del juego, así que sus teclas pueden llevar a otro sitio.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>--keys takes digits, * and # for keys and . for a step, not &apos;%1&apos;.</source>
        <translation>--keys admite cifras, * y # como teclas y . como paso, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Whether turns queue (the default) or work as on the phone.</source>
        <translation>Si los giros se ponen en cola (por defecto) o funcionan como en el teléfono.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>Digits, * and # are phone keys, and each . is one step.</source>
        <translation>Las cifras, * y # son teclas del teléfono, y cada . es un paso.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Save the last frame at 84x48.</source>
        <translation>Guardar el último fotograma a 84x48.</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>Guardar la partida como repetición.</translation>
    </message>
    <message>
        <source>The pack has no stage called &apos;%1&apos;.</source>
        <translation>El paquete no tiene ninguna fase llamada &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>the pack lacks this stage&apos;s maze or mode</source>
        <translation>al paquete le falta el laberinto o el modo de esta fase</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>A stage of the pack, which sets the maze, mode, level and goal.</source>
        <translation>Una fase del paquete, que fija el laberinto, el modo, el nivel y el objetivo.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>ScoreRoom</name>
    <message>
        <source>Reading the pack</source>
        <translation>Leyendo el paquete</translation>
    </message>
    <message>
        <source>The board ran out of room for scores. Tables dropped: %1.</source>
        <translation>La placa se ha quedado sin espacio para récords. Tablas descartadas: %1.</translation>
    </message>
    <message>
        <source>From this pack: %1.</source>
        <translation>De este paquete: %1.</translation>
    </message>
    <message>
        <source>From other packs: %1.</source>
        <translation>De otros paquetes: %1.</translation>
    </message>
    <message>
        <source>Too long ago to name: %1.</source>
        <translation>Demasiado antiguas para nombrarlas: %1.</translation>
    </message>
    <message>
        <source>The board&apos;s firmware has too little room for this pack&apos;s scores, and drops them without saying which. Flash the firmware; pack and scores stay.</source>
        <translation>El firmware de la placa tiene poco espacio para los récords de este paquete y los descarta sin decir cuáles. Graba el firmware; el paquete y los récords se conservan.</translation>
    </message>
    <message>
        <source>This pack has %1 score tables, and the board has room for at least %2. When it is full, it drops the table that has gone unchanged the longest, and names it when you next connect.</source>
        <translation>Este paquete tiene %1 tablas de récords, y en la placa caben al menos %2. Cuando se llena, descarta la que lleva más tiempo sin cambiar y te dice cuál en la siguiente conexión.</translation>
    </message>
</context>
<context>
    <name>ScoresCommand</name>
    <message>
        <source>%1. %2  level %3</source>
        <translation>%1. %2  nivel %3</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Aún no hay récords.</translation>
    </message>
    <message>
        <source>A game is paused at a score of %1.</source>
        <translation>Hay una partida en pausa con %1 puntos.</translation>
    </message>
    <message>
        <source>Tables of other packs: %1.</source>
        <translation>Tablas de otros paquetes: %1.</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>In Lua, write ~= for “not equal”.</source>
        <translation>En Lua, «distinto de» se escribe ~=.</translation>
    </message>
    <message>
        <source>In Lua, write “and” and “or”.</source>
        <translation>En Lua, escribe «and» y «or».</translation>
    </message>
    <message>
        <source>In Lua, write x = x %1 1 for x %1= 1.</source>
        <translation>En Lua, escribe x = x %1 1 en vez de x %1= 1.</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>--store is for a pack.</source>
        <translation>--store es para un paquete.</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>another program has changed the file meanwhile</source>
        <translation>otro programa ha cambiado el archivo mientras tanto</translation>
    </message>
    <message>
        <source>the pack lacks this stage&apos;s maze or mode</source>
        <translation>al paquete le falta el laberinto o el modo de esta fase</translation>
    </message>
    <message>
        <source>The pack has no stages. &apos;brickphone check&apos; judges its mazes.</source>
        <translation>El paquete no tiene fases. &apos;brickphone check&apos; evalúa sus laberintos.</translation>
    </message>
    <message>
        <source>A maze as text, or a pack with stages.</source>
        <translation>Un laberinto en texto o un paquete con fases.</translation>
    </message>
    <message>
        <source>For a maze with random food. The default is 1.</source>
        <translation>Para un laberinto con comida al azar. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Store each stage&apos;s solution in the pack, as its par and its hint.</source>
        <translation>Guardar en el paquete la solución de cada fase, como su par y su pista.</translation>
    </message>
</context>
<context>
    <name>StageChecks</name>
    <message>
        <source>the pack has no maze called &quot;%1&quot;</source>
        <translation>el paquete no tiene ningún laberinto llamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack has no mode called &quot;%1&quot;</source>
        <translation>el paquete no tiene ningún modo llamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack has no palette called &quot;%1&quot;</source>
        <translation>el paquete no tiene ninguna paleta llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack has no tune called &quot;%1&quot;</source>
        <translation>el paquete no tiene ninguna melodía llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack has no sprite called &quot;%1&quot;</source>
        <translation>el paquete no tiene ningún sprite llamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack has no stage called &quot;%1&quot;</source>
        <translation>el paquete no tiene ninguna fase llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it has no stored solution that wins, so players get no par</source>
        <translation>no tiene guardada una solución que gane, así que se juega sin par</translation>
    </message>
    <message>
        <source>it has no stages</source>
        <translation>no tiene fases</translation>
    </message>
    <message>
        <source>a stage comes twice, and winning it once clears both</source>
        <translation>una fase aparece dos veces, y al ganarla una vez se superan las dos</translation>
    </message>
</context>
<context>
    <name>TerminalCommand</name>
    <message>
        <source>A pack to play instead of the built-in one.</source>
        <translation>Un paquete con el que jugar en lugar del integrado.</translation>
    </message>
    <message>
        <source>The default is 24bit where COLORTERM says so.</source>
        <translation>Por defecto, 24bit si COLORTERM lo indica.</translation>
    </message>
    <message>
        <source>Standard input and output must be a terminal. Over ssh, use ssh -t.</source>
        <translation>La entrada y la salida estándar deben ser un terminal. Con ssh, usa ssh -t.</translation>
    </message>
    <message>
        <source>Your paused game or your latest scores could not be saved.</source>
        <translation>No se han podido guardar tu partida en pausa o tus últimos récords.</translation>
    </message>
</context>
<context>
    <name>TextScreen</name>
    <message>
        <source>The terminal is %1x%2.
Brickphone needs %3x%4.</source>
        <translation>El terminal mide %1x%2.
Brickphone necesita %3x%4.</translation>
    </message>
    <message>
        <source>Arrows, WASD: steer</source>
        <translation>Flechas, WASD: dirigir</translation>
    </message>
    <message>
        <source>Enter: select</source>
        <translation>Intro: elegir</translation>
    </message>
    <message>
        <source>Esc: back</source>
        <translation>Esc: atrás</translation>
    </message>
    <message>
        <source>Space: pause</source>
        <translation>Espacio: pausa</translation>
    </message>
    <message>
        <source>Q: quit</source>
        <translation>Q: salir</translation>
    </message>
</context>
<context>
    <name>ThemeMenu</name>
    <message>
        <source>&amp;Window theme</source>
        <translation>Tema de la ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;As the desktop</source>
        <translation>Como el &amp;escritorio</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
</context>
<context>
    <name>Uf2</name>
    <message>
        <source>this is not a UF2 file</source>
        <translation>esto no es un archivo UF2</translation>
    </message>
    <message>
        <source>the file is damaged: part of it is missing</source>
        <translation>el archivo está dañado: le falta una parte</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>bloque %1</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>the firmware lies outside the board&apos;s flash</source>
        <translation>el firmware queda fuera de la memoria flash de la placa</translation>
    </message>
    <message>
        <source>this firmware is for another chip, not the RP2040</source>
        <translation>este firmware es para otro chip, no para el RP2040</translation>
    </message>
</context>
<context>
    <name>UnsavedGame</name>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your paused game or your latest scores cannot be saved.

%1</source>
        <translation>No se pueden guardar tu partida en pausa o tus últimos récords.

%1</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>About this game</source>
        <translation>Acerca del juego</translation>
    </message>
    <message>
        <source>Take up a challenge</source>
        <translation>Aceptar un reto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>This game cannot be sent: it is too long, or its start was not recorded.</source>
        <translation>No se puede enviar esta partida: es muy larga o no se grabó su inicio.</translation>
    </message>
    <message>
        <source>The game could not start. It needs a current browser with WebAssembly.</source>
        <translation>El juego no pudo arrancar. Necesita un navegador actual con WebAssembly.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a un amigo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, W A S D, a gamepad, or by swiping. Enter or the wide key selects, and Esc or C goes back.</source>
        <translation>Gira con las flechas, W A S D, un mando o deslizando el dedo. Intro o la tecla ancha elige; Esc o C vuelve atrás.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>This challenge is damaged or cut short. Ask for it again.</source>
        <translation>Este reto está dañado o incompleto. Pídelo otra vez.</translation>
    </message>
    <message>
        <source>Click the phone to use the keyboard.</source>
        <translation>Haz clic en el teléfono para usar el teclado.</translation>
    </message>
    <message>
        <source>With another pack&apos;s maze or rules</source>
        <translation>Con laberinto o reglas de otro paquete</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>This challenge is too long to open.</source>
        <translation>Este reto es demasiado largo.</translation>
    </message>
    <message>
        <source>Made with Brickphone, which is free software under the MIT licence.</source>
        <translation>Hecho con Brickphone, software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>This challenge needs a newer version of the game.</source>
        <translation>Este reto necesita una versión más nueva del juego.</translation>
    </message>
    <message>
        <source>That is not a challenge link or code.</source>
        <translation>Eso no es un enlace ni un código de reto.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Paste a link or a code</source>
        <translation>Pega un enlace o un código</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Finish a game first. Your friend can then watch it, or race your ghost.</source>
        <translation>Termina antes una partida. Tu amigo podrá verla o competir con tu fantasma.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Score to beat:</source>
        <translation>Puntos que superar:</translation>
    </message>
    <message>
        <source>The phone&apos;s screen</source>
        <translation>Pantalla del teléfono</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Send this code. Your friend pastes it into this game, and can watch yours or race your ghost.</source>
        <translation>Envía este código. Tu amigo lo pega en este juego y puede ver tu partida o competir con tu fantasma.</translation>
    </message>
    <message>
        <source>Send this link. Your friend can watch your game, or race your ghost.</source>
        <translation>Envía este enlace. Tu amigo puede ver tu partida o competir con tu fantasma.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Steer to start the race.</source>
        <translation>Gira para empezar la carrera.</translation>
    </message>
    <message>
        <source>Steer with 2, 4, 6 and 8, or swipe.</source>
        <translation>Gira con 2, 4, 6 y 8, o desliza el dedo.</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>Cambiar la vista</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Your score:</source>
        <translation>Tus puntos:</translation>
    </message>
</context>
<context>
    <name>WiringDrawing</name>
    <message>
        <source>pin %1</source>
        <translation>pin %1</translation>
    </message>
    <message>
        <source>Nokia display</source>
        <translation>Pantalla Nokia</translation>
    </message>
    <message>
        <source>SSD1306 OLED</source>
        <translation>OLED SSD1306</translation>
    </message>
    <message>
        <source>Backlight</source>
        <translation>Luz de fondo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Buzzer</source>
        <translation>Zumbador</translation>
    </message>
    <message>
        <source>Motor&apos;s transistor</source>
        <translation>Transistor del motor</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Power circuit</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>Lithium cell</source>
        <translation>Batería de litio</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Retención</translation>
    </message>
</context>
<context>
    <name>WiringText</name>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of the wiring. The settings are: %2.</source>
        <translation>«%1» no es un ajuste del cableado. Los ajustes son: %2.</translation>
    </message>
    <message>
        <source>%1 must be a GP number, such as %1=GP22, or “none”.</source>
        <translation>%1 debe ser un número de GP, como %1=GP22, o «none».</translation>
    </message>
    <message>
        <source>There is no board “%1”. The boards are: %2.</source>
        <translation>No existe la placa «%1». Las placas son: %2.</translation>
    </message>
    <message>
        <source>The open board for a 3310&apos;s shell, revision v1</source>
        <translation>La placa libre para la carcasa de un 3310, revisión v1</translation>
    </message>
    <message>
        <source>The open board for a 3310&apos;s shell, revision v0</source>
        <translation>La placa libre para la carcasa de un 3310, revisión v0</translation>
    </message>
    <message>
        <source>A breadboard with a Nokia 5110 display</source>
        <translation>Una protoboard con una pantalla Nokia 5110</translation>
    </message>
    <message>
        <source>A breadboard with an SSD1306 OLED on I2C (4 pins)</source>
        <translation>Una protoboard con una OLED SSD1306 por I2C (4 pines)</translation>
    </message>
    <message>
        <source>A breadboard with an SSD1306 OLED on SPI (7 pins)</source>
        <translation>Una protoboard con una OLED SSD1306 por SPI (7 pines)</translation>
    </message>
    <message>
        <source>Wiring of your own</source>
        <translation>Tu propio cableado</translation>
    </message>
    <message>
        <source>Display clock (%1)</source>
        <translation>Reloj de pantalla (%1)</translation>
    </message>
    <message>
        <source>Display data (%1)</source>
        <translation>Datos de pantalla (%1)</translation>
    </message>
    <message>
        <source>Display select (%1)</source>
        <translation>Selección de pantalla (%1)</translation>
    </message>
    <message>
        <source>Display command (%1)</source>
        <translation>Órdenes de pantalla (%1)</translation>
    </message>
    <message>
        <source>Display reset (%1)</source>
        <translation>Reinicio de pantalla (%1)</translation>
    </message>
    <message>
        <source>Buzzer</source>
        <translation>Zumbador</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Backlight</source>
        <translation>Luz de fondo</translation>
    </message>
    <message>
        <source>Green backlight</source>
        <translation>Luz de fondo verde</translation>
    </message>
    <message>
        <source>Blue backlight</source>
        <translation>Luz de fondo azul</translation>
    </message>
    <message>
        <source>Battery and power button</source>
        <translation>Batería y botón de encendido</translation>
    </message>
    <message>
        <source>Power latch</source>
        <translation>Retención de encendido</translation>
    </message>
    <message>
        <source>Key row %1</source>
        <translation>Fila de teclas %1</translation>
    </message>
    <message>
        <source>Key column %1</source>
        <translation>Columna de teclas %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conectar</translation>
    </message>
    <message>
        <source>%1 (pin %2)</source>
        <translation>%1 (pin %2)</translation>
    </message>
    <message>
        <source>“%1” needs a pin.</source>
        <translation>«%1» necesita un pin.</translation>
    </message>
    <message>
        <source>“%1” cannot use %2: a Pico has GP0 to GP22 and GP26 to GP28.</source>
        <translation>«%1» no puede usar %2: una Pico tiene de GP0 a GP22 y de GP26 a GP28.</translation>
    </message>
    <message>
        <source>%1 is used twice: for “%2” and for “%3”.</source>
        <translation>%1 se usa dos veces: para «%2» y para «%3».</translation>
    </message>
    <message>
        <source>The chip cannot use %1 for “%2”.</source>
        <translation>El chip no puede usar %1 para «%2».</translation>
    </message>
    <message>
        <source>The chip cannot use %1 for “%2” while “%3” is on %4.</source>
        <translation>El chip no puede usar %1 para «%2» mientras «%3» esté en %4.</translation>
    </message>
    <message>
        <source>This display and power circuit have no wire for “%1”.</source>
        <translation>Esta pantalla y este circuito de alimentación no tienen cable para «%1».</translation>
    </message>
    <message>
        <source>Free pins that would work: %1.</source>
        <translation>Pines libres que sirven: %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>column %1, row %2</source>
        <translation>la columna %1, fila %2</translation>
    </message>
    <message>
        <source>There is a dead end at %1: a route could go in, but not come out.</source>
        <translation>Hay un callejón sin salida en %1: una ruta podría entrar, pero no salir.</translation>
    </message>
    <message>
        <source>There is a bottleneck at %1: a route would have to pass through it twice.</source>
        <translation>Hay un cuello de botella en %1: una ruta tendría que pasar dos veces.</translation>
    </message>
    <message>
        <source>As on a chessboard, a route takes light and dark squares by turns, but there are %1 light and %2 dark.</source>
        <translation>Como en el ajedrez, una ruta alterna casillas claras y oscuras, pero hay %1 claras y %2 oscuras.</translation>
    </message>
    <message>
        <source>The narrow places round %1 force turns that cannot all be taken.</source>
        <translation>Los pasos estrechos en torno a %1 obligan a giros incompatibles.</translation>
    </message>
    <message>
        <source>A group of cells, from %1, has too few neighbours for a route to pass in and out of each.</source>
        <translation>Un grupo de casillas, desde %1, tiene pocas vecinas para que una ruta entre y salga de todas.</translation>
    </message>
    <message>
        <source>Every way through the cells falls into separate loops.</source>
        <translation>Todos los recorridos se parten en bucles separados.</translation>
    </message>
    <message>
        <source>Every way through the cells falls into separate loops, most often near %1.</source>
        <translation>Todos los recorridos se parten en bucles separados, sobre todo cerca de %1.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Beatable</source>
        <translation>Superable</translation>
    </message>
    <message>
        <source>Cramped start</source>
        <translation>Inicio encajonado</translation>
    </message>
    <message>
        <source>Risky start</source>
        <translation>Inicio arriesgado</translation>
    </message>
    <message>
        <source>The search ran out of time. There may or may not be a route.</source>
        <translation>La búsqueda agotó su tiempo. Puede que haya ruta o puede que no.</translation>
    </message>
    <message>
        <source>One closed route passes through all %1 cells, and the snake can get on to it wherever the food falls.</source>
        <translation>Una ruta cerrada pasa por las %1 casillas, y la serpiente puede tomarla caiga donde caiga la comida.</translation>
    </message>
    <message>
        <source>There is a route, but the snake cannot get on to one from where it starts.</source>
        <translation>Hay ruta, pero la serpiente no puede tomar ninguna desde donde empieza.</translation>
    </message>
    <message>
        <source>There is a route, but no proof that the snake can get on to it before it grows.</source>
        <translation>Hay ruta, pero no está probado que la serpiente pueda tomarla antes de crecer.</translation>
    </message>
    <message>
        <source>Add a wall at %1</source>
        <translation>Añade un muro en %1</translation>
    </message>
    <message>
        <source>Remove the wall at %1</source>
        <translation>Quita el muro de %1</translation>
    </message>
    <message>
        <source>The key at %1 lies behind a door that needs it.</source>
        <translation>La llave de %1 está tras una puerta que la necesita.</translation>
    </message>
    <message>
        <source>The key at %1 is out of reach, so the doors stay shut.</source>
        <translation>No se puede llegar a la llave de %1, así que las puertas no se abren.</translation>
    </message>
    <message>
        <source>The food at %1 is out of reach.</source>
        <translation>No se puede llegar a la comida de %1.</translation>
    </message>
    <message>
        <source>The exit at %1 is out of reach.</source>
        <translation>No se puede llegar a la salida de %1.</translation>
    </message>
    <message>
        <source>The snake must go to %1, but cannot get from there to the rest.</source>
        <translation>La serpiente debe ir a %1, pero desde allí no puede llegar al resto.</translation>
    </message>
    <message>
        <source>The goal asks for more than the board or the limit of steps allows.</source>
        <translation>El objetivo pide más de lo que permiten el tablero o el límite de pasos.</translation>
    </message>
    <message>
        <source>The limit of steps runs out before the snake can reach %1.</source>
        <translation>El límite de pasos se agota antes de que la serpiente llegue a %1.</translation>
    </message>
    <message>
        <source>Every way was tried, and none wins.</source>
        <translation>Se han probado todos los caminos y ninguno gana.</translation>
    </message>
    <message>
        <source>Every way was tried, and none wins. The best stops short of %1.</source>
        <translation>Se han probado todos los caminos y ninguno gana. El mejor no llega a %1.</translation>
    </message>
    <message>
        <source>Blocked start</source>
        <translation>Inicio bloqueado</translation>
    </message>
    <message>
        <source>There is a route, but the snake&apos;s first step is a crash. Turn or move the start.</source>
        <translation>Hay ruta, pero la serpiente choca en su primer paso. Gira o mueve el inicio.</translation>
    </message>
    <message>
        <source>Solved: par %1</source>
        <translation>Resuelto: par %1</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>The search reached its limit. There may or may not be a way to win.</source>
        <translation>La búsqueda ha llegado a su límite. No se sabe si hay forma de ganar.</translation>
    </message>
    <message>
        <source>%1: difficulty %2 of %3.</source>
        <translation>%1: dificultad %2 de %3.</translation>
    </message>
    <message>
        <source>No way is shorter.</source>
        <translation>No hay camino más corto.</translation>
    </message>
    <message>
        <source>The food is random; the solver won %1 of %2 games.</source>
        <translation>La comida sale al azar; el solucionador ha ganado %1 de %2 partidas.</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>The snake is too long to get to %1 and on to the exit: it has no room to turn round.</source>
        <translation>La serpiente es demasiado larga para llegar a %1 y seguir hasta la salida: no tiene sitio para dar la vuelta.</translation>
    </message>
</context>
<context>
    <name>brick::FileStore</name>
    <message>
        <source>it was written by a newer Brickphone</source>
        <translation>lo escribió un Brickphone más reciente</translation>
    </message>
    <message>
        <source>%1 could not be read: %2. It is left as it is.</source>
        <translation>No se pudo leer %1: %2. Se deja como está.</translation>
    </message>
    <message>
        <source>another Brickphone does not let go of it</source>
        <translation>otro Brickphone no lo suelta</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is still in use, and the whole file is kept as %2.</source>
        <translation>%1 estaba dañado. Se sigue usando lo que se pudo leer, y el archivo entero se conserva como %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. What could be read is still in use.</source>
        <translation>%1 está dañado. Se sigue usando lo que se pudo leer.</translation>
    </message>
    <message>
        <source>Scores and settings cannot be saved in %1: %2. Brickphone keeps trying until it closes.</source>
        <translation>No se pueden guardar los récords y los ajustes en %1: %2. Brickphone seguirá intentándolo hasta que se cierre.</translation>
    </message>
</context>
<context>
    <name>brick::Job</name>
    <message>
        <source>An internal error stopped the job: %1</source>
        <translation>Un error interno ha detenido la tarea: %1</translation>
    </message>
    <message>
        <source>An internal error stopped the job.</source>
        <translation>Un error interno ha detenido la tarea.</translation>
    </message>
</context>
<context>
    <name>brick::SerialPort</name>
    <message>
        <source>there is no such port. Plug the board in, with a cable that carries data.</source>
        <translation>ese puerto no existe. Enchufa la placa con un cable de datos.</translation>
    </message>
    <message>
        <source>this is not a serial port</source>
        <translation>esto no es un puerto serie</translation>
    </message>
    <message>
        <source>real ports are not opened while %1 is set</source>
        <translation>no se abren puertos reales mientras %1 esté definida</translation>
    </message>
    <message>
        <source>you have no permission to use the port. Install the udev rule %1 and replug the board, or run “%2” and log in again.</source>
        <translation>no tienes permiso para usar el puerto. Instala la regla de udev %1 y vuelve a enchufar la placa, o ejecuta «%2» y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>the port is busy. Close the program that is using it: another Brickphone, a serial monitor, or ModemManager, which our udev rule keeps away.</source>
        <translation>el puerto está ocupado. Cierra el programa que lo usa: otro Brickphone, un monitor serie o ModemManager, al que nuestra regla de udev mantiene alejado.</translation>
    </message>
    <message>
        <source>this cannot be opened as a serial port: %1</source>
        <translation>esto no se puede abrir como puerto serie: %1</translation>
    </message>
    <message>
        <source>the board was unplugged or switched off. Plug it in again.</source>
        <translation>la placa se ha desenchufado o apagado. Vuelve a enchufarla.</translation>
    </message>
    <message>
        <source>the port is busy. Close the program that is using it: another Brickphone, or a serial monitor.</source>
        <translation>el puerto está ocupado. Cierra el programa que lo usa: otro Brickphone o un monitor serie.</translation>
    </message>
</context>
<context>
    <name>brick::Simulator</name>
    <message>
        <source>The simulator could not be started: %1</source>
        <translation>No se pudo iniciar el simulador: %1</translation>
    </message>
    <message>
        <source>The simulator has stopped: %1</source>
        <translation>El simulador se ha detenido: %1</translation>
    </message>
    <message>
        <source>The simulator has stopped.</source>
        <translation>El simulador se ha detenido.</translation>
    </message>
</context>
<context>
    <name>brick::app::BackupBrowser</name>
    <message>
        <source>Back up now</source>
        <translation>Hacer una copia</translation>
    </message>
    <message>
        <source>Restore this</source>
        <translation>Restaurar esta</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>The backup&apos;s scores</source>
        <translation>Los récords de la copia</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>Aún no hay copias</translation>
    </message>
    <message>
        <source>One is also made whenever something on the board is about to be replaced.</source>
        <translation>También se hace una cada vez que se va a reemplazar algo en la placa.</translation>
    </message>
    <message>
        <source>Scores and settings only</source>
        <translation>Solo récords y ajustes</translation>
    </message>
    <message>
        <source>Its pack is damaged, so the board would keep its own.</source>
        <translation>Su paquete está dañado, así que la placa conservaría el suyo.</translation>
    </message>
    <message>
        <source>Replaces the board&apos;s pack, scores and settings.</source>
        <translation>Reemplaza el paquete, los récords y los ajustes de la placa.</translation>
    </message>
    <message>
        <source>Contrast %1, brightness %2, volume %3.</source>
        <translation>Contraste %1, brillo %2, volumen %3.</translation>
    </message>
    <message>
        <source>A pack alone. It replaces the board&apos;s pack; scores and settings stay.</source>
        <translation>Solo un paquete. Reemplaza el de la placa; los récords y los ajustes se conservan.</translation>
    </message>
    <message>
        <source>This cannot be restored</source>
        <translation>No se puede restaurar</translation>
    </message>
</context>
<context>
    <name>brick::app::CheckList</name>
    <message>
        <source>Everything works.</source>
        <translation>Todo funciona.</translation>
    </message>
    <message>
        <source>Still to mend: %1.</source>
        <translation>Falta por arreglar: %1.</translation>
    </message>
</context>
<context>
    <name>brick::app::ClipDialog</name>
    <message>
        <source>Save a clip</source>
        <translation>Guardar un clip</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The LCD</source>
        <translation>El LCD</translation>
    </message>
    <message>
        <source>The whole phone</source>
        <translation>El teléfono entero</translation>
    </message>
    <message>
        <source>Plain dots, for the smallest file</source>
        <translation>Puntos lisos, para el archivo más pequeño</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Final</translation>
    </message>
    <message>
        <source>Save as a &amp;GIF…</source>
        <translation>Guardar como &amp;GIF…</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2 of %L3</source>
        <translation>Pasos %L1 a %L2 de %L3</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animaciones GIF (*.gif)</translation>
    </message>
</context>
<context>
    <name>brick::app::ControlsDialog</name>
    <message>
        <source>&amp;Add a key or button</source>
        <translation>&amp;Añadir una tecla o un botón</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>No gamepad is plugged in.</source>
        <translation>No hay ningún mando enchufado.</translation>
    </message>
    <message>
        <source>Gamepads: %1</source>
        <translation>Mandos: %1</translation>
    </message>
    <message>
        <source>Press the key or button for %1.</source>
        <translation>Pulsa la tecla o el botón para %1.</translation>
    </message>
    <message>
        <source>Letters are named by their place on a US keyboard.</source>
        <translation>Las letras se nombran por su posición en un teclado de EE. UU.</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>Phone keys</source>
        <translation>Teclas del teléfono</translation>
    </message>
    <message>
        <source>%1 was taken from the phone key %2.</source>
        <translation>Se ha quitado %1 de la tecla %2 del teléfono.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
</context>
<context>
    <name>brick::app::CubeGuide</name>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Rainbowduino v3.0</source>
        <translation>Rainbowduino v3.0</translation>
    </message>
    <message>
        <source>Seeed&apos;s LED driver board, with an ATmega328.</source>
        <translation>La placa controladora de LED de Seeed, con un ATmega328.</translation>
    </message>
    <message>
        <source>Rainbow Cube, 4×4×4</source>
        <translation>Rainbow Cube, 4×4×4</translation>
    </message>
    <message>
        <source>Seeed&apos;s 64 RGB lights on their base. It is sold assembled, or as a kit to solder.</source>
        <translation>Las 64 luces RGB de Seeed sobre su base. Se vende montado o como kit para soldar.</translation>
    </message>
    <message>
        <source>Mini-USB cable</source>
        <translation>Cable mini-USB</translation>
    </message>
    <message>
        <source>One that carries data. It also powers the cube.</source>
        <translation>Que transmita datos. También alimenta el cubo.</translation>
    </message>
    <message>
        <source>The Rainbowduino</source>
        <translation>La Rainbowduino</translation>
    </message>
    <message>
        <source>Plug in</source>
        <translation>Enchufar</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>The program on the board is replaced by the snake, with the open pack&apos;s design.</source>
        <translation>El programa de la placa se reemplaza por la serpiente, con el diseño del paquete abierto.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>All of it is read back and compared.</source>
        <translation>Se vuelve a leer todo y se compara.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>The boot loader is never written. If the cable comes out, plug it in and flash again.</source>
        <translation>El cargador de arranque nunca se escribe. Si se suelta el cable, enchúfalo y graba otra vez.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Qué necesitas</translation>
    </message>
    <message>
        <source>There is nothing to wire: the cube plugs into its board.</source>
        <translation>No hay nada que cablear: el cubo se encaja en su placa.</translation>
    </message>
    <message>
        <source>Flash the firmware</source>
        <translation>Graba el firmware</translation>
    </message>
    <message>
        <source>This takes about ten seconds.</source>
        <translation>Tarda unos diez segundos.</translation>
    </message>
    <message>
        <source>Plug the cube in first.</source>
        <translation>Enchufa antes el cubo.</translation>
    </message>
    <message>
        <source>The simulated cube is plugged in.</source>
        <translation>El cubo simulado está enchufado.</translation>
    </message>
    <message>
        <source>The cube&apos;s port is %1.</source>
        <translation>El puerto del cubo es %1.</translation>
    </message>
    <message>
        <source>Waiting for the cube&apos;s port to appear…</source>
        <translation>Esperando a que aparezca el puerto del cubo…</translation>
    </message>
    <message>
        <source>Found: %1. Pick the cube&apos;s port below. Other devices look the same on USB, so if in doubt, unplug the cube and see which port goes.</source>
        <translation>Encontrado: %1. Elige abajo el puerto del cubo. Otros dispositivos se ven igual por USB; si dudas, desenchufa el cubo y mira qué puerto desaparece.</translation>
    </message>
    <message>
        <source>Put it together and plug it in</source>
        <translation>Móntalo y enchúfalo</translation>
    </message>
    <message>
        <source>Unplug the board before you seat the cube on it.</source>
        <translation>Desenchufa la placa antes de encajar el cubo en ella.</translation>
    </message>
    <message>
        <source>Try without a board</source>
        <translation>Probar sin placa</translation>
    </message>
    <message>
        <source>Check the lights</source>
        <translation>Comprueba las luces</translation>
    </message>
    <message>
        <source>The cube now plays by itself.</source>
        <translation>El cubo ya juega solo.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Look at the cube from all sides.</source>
        <translation>Mira el cubo por todos los lados.</translation>
    </message>
    <message>
        <source>The cube is not connected. Plug it in again.</source>
        <translation>El cubo no está conectado. Vuelve a enchufarlo.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>One light is dark</source>
        <translation>Una luz no se enciende</translation>
    </message>
    <message>
        <source>One of its four legs is not soldered, or the light is in the wrong way round.</source>
        <translation>Una de sus cuatro patas no está soldada, o la luz está puesta al revés.</translation>
    </message>
    <message>
        <source>Each pair of rods has one pin for each colour. Unplug the board, and look for a bent or unsoldered pin in the two sockets.</source>
        <translation>Cada par de varillas tiene un pin por color. Desenchufa la placa y busca un pin doblado o sin soldar en los dos zócalos.</translation>
    </message>
    <message>
        <source>Each half of a layer has one supply pin, and the wires from it. If all is dark, the cube is not seated, or is turned round on its board.</source>
        <translation>Cada media capa tiene un pin de alimentación, con sus cables. Si todo está apagado, el cubo no está bien encajado o está girado sobre su placa.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Are all 64 lights red?</source>
        <translation>¿Están rojas las 64 luces?</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Are all 64 lights green?</source>
        <translation>¿Están verdes las 64 luces?</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Are all 64 lights blue?</source>
        <translation>¿Están azules las 64 luces?</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>From the bottom up, are the layers red, green, blue and white?</source>
        <translation>De abajo arriba, ¿son las capas roja, verde, azul y blanca?</translation>
    </message>
    <message>
        <source>They are in another order</source>
        <translation>Están en otro orden</translation>
    </message>
    <message>
        <source>Two of the wires that rise from the base to the layers have changed places.</source>
        <translation>Dos de los cables que suben de la base a las capas están intercambiados.</translation>
    </message>
    <message>
        <source>Two upright rods are dark</source>
        <translation>Dos varillas verticales no se encienden</translation>
    </message>
    <message>
        <source>Half a layer or more is dark</source>
        <translation>Media capa o más no se enciende</translation>
    </message>
</context>
<context>
    <name>brick::app::CubeMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>Juego &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Edit colours and pace</source>
        <translation>&amp;Editar colores y ritmo</translation>
    </message>
    <message>
        <source>Show &amp;ornament</source>
        <translation>Mostrar el &amp;adorno</translation>
    </message>
    <message>
        <source>Save &amp;GIF…</source>
        <translation>Guardar &amp;GIF…</translation>
    </message>
    <message>
        <source>Show &amp;panel</source>
        <translation>Mostrar el &amp;panel</translation>
    </message>
    <message>
        <source>&amp;Flash firmware</source>
        <translation>Grabar &amp;firmware</translation>
    </message>
    <message>
        <source>Replace the program on the real cube, and store the pack&apos;s cube with it.</source>
        <translation>Reemplazar el programa del cubo real y guardar con él el cubo del paquete.</translation>
    </message>
    <message>
        <source>Show this window&apos;s game on the real cube.</source>
        <translation>Mostrar la partida de esta ventana en el cubo real.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Save GIF</source>
        <translation>Guardar un GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animaciones GIF (*.gif)</translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation>Creando el GIF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The GIF is saved in %1.</source>
        <translation>El GIF se ha guardado en %1.</translation>
    </message>
    <message>
        <source>&amp;Live design</source>
        <translation>&amp;Diseño en vivo</translation>
    </message>
</context>
<context>
    <name>brick::app::CubePage</name>
    <message>
        <source>Steer with the arrows, E (away) and Q (closer). Drag, or hold Shift, to turn the cube.</source>
        <translation>Dirige con las flechas, E (lejos) y Q (cerca). Arrastra, o mantén Mayús, para girar el cubo.</translation>
    </message>
    <message>
        <source>Won at length %1</source>
        <translation>Victoria con longitud %1</translation>
    </message>
    <message>
        <source>Trapped at length %1</source>
        <translation>Atrapada con longitud %1</translation>
    </message>
    <message>
        <source>You are steering: length %1 of %2</source>
        <translation>Diriges tú: longitud %1 de %2</translation>
    </message>
    <message>
        <source>Length %1 of %2</source>
        <translation>Longitud %1 de %2</translation>
    </message>
    <message>
        <source>Put it on a real cube</source>
        <translation>Pasarlo a un cubo real</translation>
    </message>
</context>
<context>
    <name>brick::app::CubePanel</name>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Get the kit</source>
        <translation>Consigue el kit</translation>
    </message>
    <message>
        <source>Seeed&apos;s Rainbowduino, and its cube of 64 coloured lights. There is nothing to wire.</source>
        <translation>La Rainbowduino de Seeed y su cubo de 64 luces de colores. No hay nada que cablear.</translation>
    </message>
    <message>
        <source>Flash it</source>
        <translation>Grábalo</translation>
    </message>
    <message>
        <source>The snake then plays by itself on any USB supply, with no computer.</source>
        <translation>La serpiente juega entonces sola con cualquier cargador USB, sin ordenador.</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Hazlo tuyo</translation>
    </message>
    <message>
        <source>The cube&apos;s design beside the pack&apos;s</source>
        <translation>El diseño del cubo junto al del paquete</translation>
    </message>
    <message>
        <source>Set up a cube</source>
        <translation>Preparar un cubo</translation>
    </message>
    <message>
        <source>Try without a board</source>
        <translation>Probar sin placa</translation>
    </message>
    <message>
        <source>Watch it in the window</source>
        <translation>Verlo en la ventana</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Check the lights</source>
        <translation>Comprobar las luces</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Restart the cube.</source>
        <translation>Reiniciar el cubo.</translation>
    </message>
    <message>
        <source>This build cannot simulate the cube. Add that with “%1”.</source>
        <translation>Esta compilación no puede simular el cubo. Añádelo con «%1».</translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation>Actualizar firmware</translation>
    </message>
    <message>
        <source>Send the design</source>
        <translation>Enviar el diseño</translation>
    </message>
    <message>
        <source>Flashing failed</source>
        <translation>No se pudo grabar</translation>
    </message>
    <message>
        <source>The cube is not connected</source>
        <translation>El cubo no está conectado</translation>
    </message>
    <message>
        <source>Simulated cube</source>
        <translation>Cubo simulado</translation>
    </message>
    <message>
        <source>Your cube</source>
        <translation>Tu cubo</translation>
    </message>
    <message>
        <source>There is newer firmware for it. The pack&apos;s design goes with it.</source>
        <translation>Hay un firmware más reciente. El diseño del paquete va con él.</translation>
    </message>
    <message>
        <source>It plays with other colours or another pace than the open pack has.</source>
        <translation>Juega con colores o un ritmo distintos de los del paquete abierto.</translation>
    </message>
    <message>
        <source>It shows the window&apos;s game, with each edit as you make it.</source>
        <translation>Muestra la partida de la ventana, con cada cambio según lo haces.</translation>
    </message>
    <message>
        <source>It is up to date, and plays by itself on any USB supply.</source>
        <translation>Está al día, y juega solo con cualquier cargador USB.</translation>
    </message>
    <message>
        <source>The cable is out</source>
        <translation>El cable está desenchufado</translation>
    </message>
    <message>
        <source>The cube has no battery, so it is dark. It keeps its firmware.</source>
        <translation>El cubo no tiene batería, así que está apagado. Conserva su firmware.</translation>
    </message>
    <message>
        <source>A new cube, simulated</source>
        <translation>Un cubo nuevo, simulado</translation>
    </message>
    <message>
        <source>It has only its boot loader, as it would from the shop.</source>
        <translation>Solo tiene el cargador de arranque, como recién comprado.</translation>
    </message>
    <message>
        <source>Connect to a cube that has Brickphone&apos;s firmware. A new one must be flashed first.</source>
        <translation>Conecta con un cubo que tenga el firmware de Brickphone. Uno nuevo hay que grabarlo antes.</translation>
    </message>
    <message>
        <source>A snake for your desk</source>
        <translation>Una serpiente para tu mesa</translation>
    </message>
    <message>
        <source>No cube is connected. If you have one, plug it in and pick its port below.</source>
        <translation>No hay ningún cubo conectado. Si tienes uno, enchúfalo y elige abajo su puerto.</translation>
    </message>
    <message>
        <source>Pick the cube&apos;s port below. Other devices look the same on USB, so none is picked for you.</source>
        <translation>Elige abajo el puerto del cubo. Otros dispositivos se ven igual por USB, así que no se elige ninguno por ti.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>The firmware does not say</source>
        <translation>El firmware no lo dice</translation>
    </message>
    <message>
        <source>The open pack&apos;s</source>
        <translation>El del paquete abierto</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>An update is ready</source>
        <translation>Hay una actualización</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Ganadas: %1; perdidas: %2</translation>
    </message>
    <message>
        <source>Since it started</source>
        <translation>Desde que se encendió</translation>
    </message>
    <message>
        <source>Skip the set-up</source>
        <translation>Saltar la preparación</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Distinto</translation>
    </message>
    <message>
        <source>Not the open pack&apos;s</source>
        <translation>No es el del paquete abierto</translation>
    </message>
    <message>
        <source>Change its colours, pace and personality. Live design shows each edit on the real lights.</source>
        <translation>Cambia sus colores, su ritmo y su personalidad. Diseño en vivo muestra cada cambio en las luces reales.</translation>
    </message>
</context>
<context>
    <name>brick::app::DevicePanel</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Simulator: </source>
        <translation>Simulador: </translation>
    </message>
    <message>
        <source>the simulator&apos;s port</source>
        <translation>el puerto del simulador</translation>
    </message>
    <message>
        <source>%1 You can retry on the Devices page.</source>
        <translation>%1 Puedes reintentarlo en la página Dispositivos.</translation>
    </message>
</context>
<context>
    <name>brick::app::FileMenu</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Open pack…</source>
        <translation>&amp;Abrir paquete…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close pack</source>
        <translation>&amp;Cerrar el paquete</translation>
    </message>
    <message>
        <source>New &amp;game</source>
        <translation>Nuevo &amp;juego</translation>
    </message>
    <message>
        <source>&amp;New pack…</source>
        <translation>&amp;Nuevo paquete…</translation>
    </message>
</context>
<context>
    <name>brick::app::FlashDialog</name>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The RPI-RP2 drive is found by itself</source>
        <translation>La unidad RPI-RP2 se encuentra sola</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>Car&amp;peta…</translation>
    </message>
    <message>
        <source>&amp;Flash</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>Firmware:</source>
        <translation>Firmware:</translation>
    </message>
    <message>
        <source>Drive:</source>
        <translation>Unidad:</translation>
    </message>
    <message>
        <source>Firmware (*.uf2);;All files (*)</source>
        <translation>Firmware (*.uf2);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Flash firmware</source>
        <translation>Grabar el firmware</translation>
    </message>
    <message>
        <source>&amp;UF2 file…</source>
        <translation>Archivo &amp;UF2…</translation>
    </message>
    <message>
        <source>Choose firmware</source>
        <translation>Elegir el firmware</translation>
    </message>
    <message>
        <source>Choose the RPI-RP2 drive</source>
        <translation>Elegir la unidad RPI-RP2</translation>
    </message>
    <message>
        <source>The wiring that the board has now</source>
        <translation>El cableado que tiene ahora la placa</translation>
    </message>
    <message>
        <source>Choose your hardware</source>
        <translation>Elige tu hardware</translation>
    </message>
    <message>
        <source>Say which hardware this is, or choose a file. If you are not sure, “Build a handheld” on the Devices page shows each with a picture.</source>
        <translation>Indica qué hardware es, o elige un archivo. Si dudas, «Montar una consola», en la página Dispositivos, muestra cada uno con una imagen.</translation>
    </message>
</context>
<context>
    <name>brick::app::Guide</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close guide</source>
        <translation>Cerrar la guía</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>brick::app::HandheldDetails</name>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Reading the scores…</source>
        <translation>Leyendo los récords…</translation>
    </message>
</context>
<context>
    <name>brick::app::HandheldGuide</name>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Cableado</translation>
    </message>
    <message>
        <source>Plug in</source>
        <translation>Enchufar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>How to use BOOTSEL</source>
        <translation>Cómo usar BOOTSEL</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The firmware goes to the Pico, with your wiring in it.</source>
        <translation>El firmware pasa a la Pico, con tu cableado dentro.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>The drive goes away by itself, and the game starts.</source>
        <translation>La unidad desaparece sola y empieza el juego.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>From now on the window finds the handheld, and updates it without BOOTSEL.</source>
        <translation>Desde ahora, la ventana encuentra la consola y la actualiza sin BOOTSEL.</translation>
    </message>
    <message>
        <source>This cannot harm the Pico. If the cable comes out, hold BOOTSEL, plug it in, and flash again.</source>
        <translation>Esto no puede dañar la Pico. Si se suelta el cable, mantén BOOTSEL, enchúfalo y graba otra vez.</translation>
    </message>
    <message>
        <source>Which one are you building?</source>
        <translation>¿Cuál vas a montar?</translation>
    </message>
    <message>
        <source>Each has its own pins, so the firmware must know. Any pin can be changed under Wiring.</source>
        <translation>Cada una tiene sus pines, y el firmware debe saberlo. Cualquier pin se puede cambiar en Cableado.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Qué necesitas</translation>
    </message>
    <message>
        <source>The handheld&apos;s wiring</source>
        <translation>El cableado de la consola</translation>
    </message>
    <message>
        <source>How the board is wired</source>
        <translation>Cómo está cableada la placa</translation>
    </message>
    <message>
        <source>Wire it up</source>
        <translation>Conecta los cables</translation>
    </message>
    <message>
        <source>These are tracks on the open board, so there is nothing to wire. Keep them for finding a fault.</source>
        <translation>Son pistas de la placa libre, así que no hay nada que cablear. Te servirán para buscar un fallo.</translation>
    </message>
    <message>
        <source>With the cable out. The Pico is seen from above. Hold the keypad with its ribbon down: the leftmost wire is row 1.</source>
        <translation>Con el cable USB desenchufado. La Pico se ve desde arriba. Sujeta el teclado con la cinta hacia abajo: el cable de la izquierda es la fila 1.</translation>
    </message>
    <message>
        <source>Use other pins</source>
        <translation>Usar otros pines</translation>
    </message>
    <message>
        <source>Say how it is really wired. The board stores this, and needs no other firmware for it.</source>
        <translation>Indica cómo está cableada en realidad. La placa lo guarda, sin necesitar otro firmware.</translation>
    </message>
    <message>
        <source>Write to the board</source>
        <translation>Escribir en la placa</translation>
    </message>
    <message>
        <source>The simulated Pico shows its RPI-RP2 drive.</source>
        <translation>La Pico simulada muestra su unidad RPI-RP2.</translation>
    </message>
    <message>
        <source>The simulated Pico runs Brickphone already. Its pack and scores stay.</source>
        <translation>La Pico simulada ya tiene Brickphone. Conserva su paquete y sus récords.</translation>
    </message>
    <message>
        <source>Waiting for the RPI-RP2 drive… The simulator&apos;s cable and BOOTSEL are below.</source>
        <translation>Esperando la unidad RPI-RP2… El cable y el BOOTSEL del simulador están abajo.</translation>
    </message>
    <message>
        <source>The RPI-RP2 drive is in %1.</source>
        <translation>La unidad RPI-RP2 está en %1.</translation>
    </message>
    <message>
        <source>The RPI-RP2 drive has appeared. The Pico is ready.</source>
        <translation>Ha aparecido la unidad RPI-RP2. La Pico está lista.</translation>
    </message>
    <message>
        <source>Several Picos are waiting for firmware. Unplug the others.</source>
        <translation>Hay varias Pico esperando firmware. Desenchufa las demás.</translation>
    </message>
    <message>
        <source>The handheld on %1 runs Brickphone already. Its pack and scores stay.</source>
        <translation>La consola de %1 ya tiene Brickphone. Conserva su paquete y sus récords.</translation>
    </message>
    <message>
        <source>The Pico on %1 runs other firmware, which will be replaced.</source>
        <translation>La Pico de %1 tiene otro firmware, que se reemplazará.</translation>
    </message>
    <message>
        <source>%1 is not the RPI-RP2 drive.</source>
        <translation>%1 no es la unidad RPI-RP2.</translation>
    </message>
    <message>
        <source>Waiting for the RPI-RP2 drive… If none comes, try a cable that carries data.</source>
        <translation>Esperando la unidad RPI-RP2… Si no aparece, prueba con un cable que transmita datos.</translation>
    </message>
    <message>
        <source>Plug it in</source>
        <translation>Enchúfala</translation>
    </message>
    <message>
        <source>BOOTSEL is the white button on the Pico. Held down as the cable goes in, it makes the Pico show a drive that takes firmware. A new Pico does that by itself.</source>
        <translation>BOOTSEL es el botón blanco de la Pico. Si lo mantienes pulsado al enchufar el cable, la Pico muestra una unidad que acepta firmware. Una Pico nueva lo hace sola.</translation>
    </message>
    <message>
        <source>A board that runs on its battery must be without power first.</source>
        <translation>Si la placa funciona con su batería, antes hay que dejarla sin corriente.</translation>
    </message>
    <message>
        <source>Choose the drive&apos;s folder…</source>
        <translation>Elegir la carpeta de la unidad…</translation>
    </message>
    <message>
        <source>Choose the RPI-RP2 drive</source>
        <translation>Elegir la unidad RPI-RP2</translation>
    </message>
    <message>
        <source>Flash the firmware</source>
        <translation>Graba el firmware</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Tarda unos segundos.</translation>
    </message>
    <message>
        <source>Check that it works</source>
        <translation>Comprueba que funciona</translation>
    </message>
    <message>
        <source>The handheld is back at its own game.</source>
        <translation>La consola ha vuelto a su juego.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Comprobar otra vez</translation>
    </message>
    <message>
        <source>Pull the cable before you move a wire. The check goes on when it is back.</source>
        <translation>Desenchufa el USB antes de mover un cable. La comprobación sigue al volver a enchufarlo.</translation>
    </message>
    <message>
        <source>The handheld is not connected. Plug it in, and the check goes on.</source>
        <translation>La consola no está conectada. Enchúfala y la comprobación seguirá.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
</context>
<context>
    <name>brick::app::HandheldMenu</name>
    <message>
        <source>Handheld backups (*.%1)</source>
        <translation>Copias de la consola (*.%1)</translation>
    </message>
    <message>
        <source>Store the open pack on the board.</source>
        <translation>Guardar en la placa el paquete abierto.</translation>
    </message>
    <message>
        <source>Save the board&apos;s pack as a file, and open it.</source>
        <translation>Guardar en un archivo el paquete de la placa y abrirlo.</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>E&amp;spejo</translation>
    </message>
    <message>
        <source>Show the board&apos;s game on this phone, and steer it from here.</source>
        <translation>Mostrar en este teléfono la partida de la placa y dirigirla desde aquí.</translation>
    </message>
    <message>
        <source>Run the game here, with the board as its screen, buzzer and keypad.</source>
        <translation>Ejecutar aquí el juego, con la placa como pantalla, zumbador y teclado.</translation>
    </message>
    <message>
        <source>Save the board&apos;s pack, scores and settings.</source>
        <translation>Guardar el paquete, los récords y los ajustes de la placa.</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Install or update the board&apos;s program.</source>
        <translation>Instalar o actualizar el programa de la placa.</translation>
    </message>
    <message>
        <source>Packs (*.brick)</source>
        <translation>Paquetes (*.brick)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Show &amp;panel</source>
        <translation>Mostrar el &amp;panel</translation>
    </message>
    <message>
        <source>&amp;Send pack</source>
        <translation>&amp;Enviar paquete</translation>
    </message>
    <message>
        <source>F&amp;etch pack…</source>
        <translation>&amp;Traer paquete…</translation>
    </message>
    <message>
        <source>&amp;Live design</source>
        <translation>&amp;Diseño en vivo</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Hacer &amp;copia…</translation>
    </message>
    <message>
        <source>&amp;Flash firmware…</source>
        <translation>Grabar &amp;firmware…</translation>
    </message>
    <message>
        <source>Fetch pack</source>
        <translation>Traer el paquete</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer una copia</translation>
    </message>
    <message>
        <source>Look at a backup, and put it on the board.</source>
        <translation>Ver una copia y ponerla en la placa.</translation>
    </message>
    <message>
        <source>B&amp;uild a handheld</source>
        <translation>&amp;Montar una consola</translation>
    </message>
    <message>
        <source>Parts, wiring, flashing and a check, step by step.</source>
        <translation>Piezas, cableado, grabación y comprobación, paso a paso.</translation>
    </message>
    <message>
        <source>&amp;Try without a board</source>
        <translation>&amp;Probar sin placa</translation>
    </message>
    <message>
        <source>Start a simulated handheld.</source>
        <translation>Iniciar una consola simulada.</translation>
    </message>
    <message>
        <source>When you like it, Handheld &gt; Send pack puts it on the handheld. Handheld &gt; Live design shows it there as you edit.</source>
        <translation>Cuando te guste, Consola &gt; Enviar paquete lo pasa a la consola. Consola &gt; Diseño en vivo lo muestra allí mientras editas.</translation>
    </message>
</context>
<context>
    <name>brick::app::HandheldPanel</name>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>Espacio libre</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Móntala</translation>
    </message>
    <message>
        <source>A Raspberry Pi Pico, a display and a keypad, on a breadboard or in a 3310&apos;s shell. The guide shows every part and every wire.</source>
        <translation>Una Raspberry Pi Pico, una pantalla y un teclado, en una protoboard o en la carcasa de un 3310. La guía muestra cada pieza y cada cable.</translation>
    </message>
    <message>
        <source>Send it your games</source>
        <translation>Envíale tus juegos</translation>
    </message>
    <message>
        <source>It plays Snake II, your packs and your games in Lua, and keeps its own scores.</source>
        <translation>Ejecuta Snake II, tus paquetes y tus juegos en Lua, y guarda sus propios récords.</translation>
    </message>
    <message>
        <source>Design on its screen</source>
        <translation>Diseña en su pantalla</translation>
    </message>
    <message>
        <source>Live design shows each edit on the handheld as you make it. Mirror brings its game to the window.</source>
        <translation>Diseño en vivo muestra cada cambio en la consola según lo haces. Espejo trae su partida a la ventana.</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Prepararla</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation>Actualizar firmware</translation>
    </message>
    <message>
        <source>Make a game of your own</source>
        <translation>Crear tu propio juego</translation>
    </message>
    <message>
        <source>Go on designing</source>
        <translation>Seguir diseñando</translation>
    </message>
    <message>
        <source>Check the hardware</source>
        <translation>Comprobar el hardware</translation>
    </message>
    <message>
        <source>Change the wiring</source>
        <translation>Cambiar el cableado</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Simulated handheld</source>
        <translation>Consola simulada</translation>
    </message>
    <message>
        <source>Your handheld</source>
        <translation>Tu consola</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Está apagada.</translation>
    </message>
    <message>
        <source>It does not know how it is wired, so its screen and keys are off.</source>
        <translation>No sabe cómo está cableada, así que su pantalla y sus teclas están desactivadas.</translation>
    </message>
    <message>
        <source>There is newer firmware for it. Its pack, scores and wiring stay.</source>
        <translation>Hay un firmware más reciente. Conservará su paquete, sus récords y su cableado.</translation>
    </message>
    <message>
        <source>Its pack is damaged, so it plays the built-in one.</source>
        <translation>Su paquete está dañado, así que usa el integrado.</translation>
    </message>
    <message>
        <source>It plays “%1”. Fetch that to work on it here.</source>
        <translation>Tiene «%1». Tráelo para trabajar aquí en él.</translation>
    </message>
    <message>
        <source>It is ready, and plays Snake II. Whatever you make here, you can send to it.</source>
        <translation>Está lista, con Snake II. Puedes enviarle todo lo que crees aquí.</translation>
    </message>
    <message>
        <source>It plays “%1”, just as it is here.</source>
        <translation>Tiene «%1», tal como está aquí.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was sent.</source>
        <translation>«%1» ha cambiado desde que se envió.</translation>
    </message>
    <message>
        <source>“%1” is open here, and is not on it yet.</source>
        <translation>«%1» está abierto aquí, pero aún no está en la consola.</translation>
    </message>
    <message>
        <source>The cable is out</source>
        <translation>El cable está desenchufado</translation>
    </message>
    <message>
        <source>The simulated handheld keeps its pack and scores.</source>
        <translation>La consola simulada conserva su paquete y sus récords.</translation>
    </message>
    <message>
        <source>A blank Pico, simulated</source>
        <translation>Una Pico en blanco, simulada</translation>
    </message>
    <message>
        <source>It shows its RPI-RP2 drive and waits for firmware, as one from the shop does.</source>
        <translation>Muestra su unidad RPI-RP2 y espera un firmware, como una recién comprada.</translation>
    </message>
    <message>
        <source>Waiting for it to start. If it is off, press Power below.</source>
        <translation>Esperando a que arranque. Si está apagada, pulsa Encendido, abajo.</translation>
    </message>
    <message>
        <source>This is a Pico 2</source>
        <translation>Esta es una Pico 2</translation>
    </message>
    <message>
        <source>A Pico is waiting for firmware</source>
        <translation>Hay una Pico esperando firmware</translation>
    </message>
    <message>
        <source>Its RPI-RP2 drive has appeared.</source>
        <translation>Ha aparecido su unidad RPI-RP2.</translation>
    </message>
    <message>
        <source>The handheld is not connected</source>
        <translation>La consola no está conectada</translation>
    </message>
    <message>
        <source>Plug it in. A port that you typed is opened only when you ask.</source>
        <translation>Enchúfala. Un puerto escrito a mano solo se abre cuando lo pides.</translation>
    </message>
    <message>
        <source>A phone of your own</source>
        <translation>Tu propio teléfono</translation>
    </message>
    <message>
        <source>No handheld is connected. If you have one, plug it in, and it shows here.</source>
        <translation>No hay ninguna consola conectada. Si tienes una, enchúfala y aparecerá aquí.</translation>
    </message>
    <message>
        <source>A Pico is plugged in. Pick its port below, to connect to it or to flash it.</source>
        <translation>Hay una Pico enchufada. Elige abajo su puerto para conectar con ella o grabarla.</translation>
    </message>
    <message>
        <source>Yours is damaged</source>
        <translation>El tuyo está dañado</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Behind your edits</source>
        <translation>Sin tus últimos cambios</translation>
    </message>
    <message>
        <source>Not the open pack</source>
        <translation>No es el paquete abierto</translation>
    </message>
    <message>
        <source>An update is ready</source>
        <translation>Hay una actualización</translation>
    </message>
    <message>
        <source>Needs newer firmware</source>
        <translation>Requiere otro firmware</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>Scores %1% full</source>
        <translation>Récords: %1 % ocupado</translation>
    </message>
    <message>
        <source>%L1 V</source>
        <translation>%L1 V</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>It runs on USB</source>
        <translation>Funciona por USB</translation>
    </message>
    <message>
        <source>Not measured on USB</source>
        <translation>No se mide con USB</translation>
    </message>
    <message>
        <source>Skip the set-up</source>
        <translation>Saltar la preparación</translation>
    </message>
</context>
<context>
    <name>brick::app::HandheldView</name>
    <message>
        <source>Handheld</source>
        <translation>Consola</translation>
    </message>
</context>
<context>
    <name>brick::app::HardwareCheck</name>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Move the slider until the arrow is crisp and its background clear.</source>
        <translation>Mueve el deslizador hasta que la flecha se vea nítida y su fondo, limpio.</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>No cambia nada</translation>
    </message>
    <message>
        <source>Commands do not reach the display. Check %1.</source>
        <translation>Las órdenes no llegan a la pantalla. Revisa %1.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>On the handheld, press each key as it lights up here.</source>
        <translation>Pulsa en la consola cada tecla según se ilumine aquí.</translation>
    </message>
    <message>
        <source>This key does nothing</source>
        <translation>Esta tecla no hace nada</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Buzzer</source>
        <translation>Zumbador</translation>
    </message>
    <message>
        <source>Do you hear three rising notes, over and over?</source>
        <translation>¿Oyes tres notas ascendentes, una y otra vez?</translation>
    </message>
    <message>
        <source>It is silent</source>
        <translation>No suena</translation>
    </message>
    <message>
        <source>Check %1, and that its other leg is on GND (pin %2).</source>
        <translation>Revisa %1, y que su otra pata esté en GND (pin %2).</translation>
    </message>
    <message>
        <source>All three sound the same</source>
        <translation>Las tres suenan igual</translation>
    </message>
    <message>
        <source>This is an active buzzer, which has one pitch of its own. Use a passive one.</source>
        <translation>Es un zumbador activo, que tiene un solo tono. Usa uno pasivo.</translation>
    </message>
    <message>
        <source>Check VCC on 3V3 (pin %1) and GND (pin %2). Then check %3. If all are right, skip to the contrast, which may be too low.</source>
        <translation>Revisa VCC en 3V3 (pin %1) y GND (pin %2). Luego revisa %3. Si todo está bien, salta al contraste, que puede estar demasiado bajo.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Does the handheld show this picture, with the arrow pointing up?</source>
        <translation>¿Muestra la consola esta imagen, con la flecha hacia arriba?</translation>
    </message>
    <message>
        <source>It is blank</source>
        <translation>Está en blanco</translation>
    </message>
    <message>
        <source>It is upside down</source>
        <translation>Está al revés</translation>
    </message>
    <message>
        <source>It is scrambled</source>
        <translation>Está revuelta</translation>
    </message>
    <message>
        <source>One of these is likely loose, or too long: %1.</source>
        <translation>Es probable que uno de estos esté suelto o sea demasiado largo: %1.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Does the backlight do as it says here?</source>
        <translation>¿Hace la luz de fondo lo que dice aquí?</translation>
    </message>
    <message>
        <source>A colour is missing</source>
        <translation>Falta un color</translation>
    </message>
    <message>
        <source>It never changes</source>
        <translation>No cambia nunca</translation>
    </message>
    <message>
        <source>Check %1, with its resistor.</source>
        <translation>Revisa %1 y su resistencia.</translation>
    </message>
    <message>
        <source>It does the opposite</source>
        <translation>Hace lo contrario</translation>
    </message>
    <message>
        <source>Looks good</source>
        <translation>Se ve bien</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Use them as they are</source>
        <translation>Usarlos como están</translation>
    </message>
    <message>
        <source>The display does not answer. Check its supply, and %1.</source>
        <translation>La pantalla no responde. Revisa su alimentación y %1.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Encendida</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Apagada</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Roja</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
</context>
<context>
    <name>brick::app::HelpMenu</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>A&amp;tajos</translation>
    </message>
    <message>
        <source>&amp;Tour: your first pack</source>
        <translation>&amp;Recorrido: tu primer paquete</translation>
    </message>
    <message>
        <source>&amp;About Brickphone</source>
        <translation>&amp;Acerca de Brickphone</translation>
    </message>
    <message>
        <source>About Brickphone</source>
        <translation>Acerca de Brickphone</translation>
    </message>
    <message>
        <source>Brickphone %1

Play Snake II on an emulated phone, design its mazes, art and tunes, and send them to a real handheld.

Free software under the MIT licence.</source>
        <translation>Brickphone %1

Juega a Snake II en un teléfono emulado, diseña sus laberintos, gráficos y melodías, y envíalos a una consola real.

Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Drag on the grid to draw a wall. The right button erases.</source>
        <translation>Arrastra por la cuadrícula para dibujar un muro. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Click a few dots to redraw the sprite. The right button erases.</source>
        <translation>Haz clic en unos puntos para redibujar el sprite. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Change a number in the code. There is nothing to build or run.</source>
        <translation>Cambia un número del código. No hay nada que compilar ni ejecutar.</translation>
    </message>
    <message>
        <source>This is where you change the asset that you chose.</source>
        <translation>Aquí cambias el recurso que has elegido.</translation>
    </message>
    <message>
        <source>Start a pack</source>
        <translation>Empieza un paquete</translation>
    </message>
    <message>
        <source>A pack is a whole game in one file. Click Snake and name yours, or press Next to go on with the pack that is open.</source>
        <translation>Un paquete es un juego entero en un archivo. Haz clic en Snake y ponle nombre al tuyo, o pulsa Siguiente para seguir con el paquete abierto.</translation>
    </message>
    <message>
        <source>Choose what to change</source>
        <translation>Elige qué cambiar</translation>
    </message>
    <message>
        <source>These are the pack&apos;s assets: its mazes, sprites, colours, tunes and rules. A click opens one.</source>
        <translation>Estos son los recursos del paquete: sus laberintos, sprites, colores, melodías y reglas. Se abren con un clic.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cámbialo</translation>
    </message>
    <message>
        <source>Try it now: Edit &gt; Undo takes anything back.</source>
        <translation>Pruébalo ahora: Editar &gt; Deshacer revierte cualquier cambio.</translation>
    </message>
    <message>
        <source>Watch it run</source>
        <translation>Míralo en marcha</translation>
    </message>
    <message>
        <source>The phone runs your pack with every change as you make it. The button under it lets you play.</source>
        <translation>El teléfono ejecuta tu paquete con cada cambio según lo haces. El botón de debajo te deja jugar.</translation>
    </message>
    <message>
        <source>Play it and keep it</source>
        <translation>Juega y guárdalo</translation>
    </message>
    <message>
        <source>Play has your pack on the whole phone. File &gt; Save keeps it, and Packs lists it from then on. File &gt; Publish makes a web page of it.</source>
        <translation>Jugar muestra tu paquete en el teléfono entero. Archivo &gt; Guardar lo conserva, y desde entonces aparece en Paquetes. Archivo &gt; Publicar lo convierte en una página web.</translation>
    </message>
</context>
<context>
    <name>brick::app::HintPanel</name>
    <message>
        <source>Key hints</source>
        <translation>Guía de teclas</translation>
    </message>
</context>
<context>
    <name>brick::app::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Cerrar el mensaje</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>%1… The log has the rest.</source>
        <translation>%1… El resto está en el registro.</translation>
    </message>
</context>
<context>
    <name>brick::app::KeyCheckPad</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>These wires have changed places: %1. The board can take them as they are.</source>
        <translation>Estos cables están intercambiados: %1. La placa puede usarlos como están.</translation>
    </message>
    <message>
        <source>No order of the wires explains these keys. Start again, and press only the key that is asked for.</source>
        <translation>Ningún orden de los cables explica estas teclas. Empieza de nuevo y pulsa solo la tecla que se pide.</translation>
    </message>
    <message>
        <source>Other keys on the same wires work, so the fault is in the key itself.</source>
        <translation>Otras teclas de los mismos cables funcionan, así que el fallo está en la propia tecla.</translation>
    </message>
    <message>
        <source>Likely loose, or on the wrong pin: %1.</source>
        <translation>Probablemente suelto o en otro pin: %1.</translation>
    </message>
    <message>
        <source>This wire reads high though no key is down, so it may be on a supply pin: %1.</source>
        <translation>Este cable está a nivel alto sin ninguna tecla pulsada, así que puede estar en un pin de alimentación: %1.</translation>
    </message>
    <message>
        <source>A key was read as another. Go on to the last key, and the wires can be sorted out.</source>
        <translation>Una tecla se ha leído como otra. Sigue hasta la última y se podrá deducir el orden de los cables.</translation>
    </message>
</context>
<context>
    <name>brick::app::LcdSettings</name>
    <message>
        <source>Adjust the LCD</source>
        <translation>Ajustar el LCD</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Ghosting</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Tall dots</source>
        <translation>Puntos altos</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Juntas</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Backlight</source>
        <translation>Luz de fondo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>The real panel&apos;s look, with dots that keep up with the snake</source>
        <translation>El aspecto del panel real, con puntos que siguen el ritmo de la serpiente</translation>
    </message>
    <message>
        <source>True panel</source>
        <translation>Panel real</translation>
    </message>
    <message>
        <source>As slow as the real panel, on which a fast snake leaves a trail</source>
        <translation>Tan lento como el panel real, en el que una serpiente rápida deja estela</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Square dots with no effects</source>
        <translation>Puntos cuadrados sin efectos</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Se dibuja con</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>OpenGL shader</source>
        <translation>Shader de OpenGL</translation>
    </message>
    <message>
        <source>Raster (no OpenGL)</source>
        <translation>Mapa de bits (sin OpenGL)</translation>
    </message>
    <message>
        <source>The shader is in use.</source>
        <translation>Se está usando el shader.</translation>
    </message>
    <message>
        <source>The raster painter is in use.</source>
        <translation>Se está dibujando en mapa de bits.</translation>
    </message>
</context>
<context>
    <name>brick::app::MainWindow</name>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ha&amp;ndheld</source>
        <translation>Co&amp;nsola</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>&amp;Cubo</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>Consola</translation>
    </message>
</context>
<context>
    <name>brick::app::ManualWindow</name>
    <message>
        <source>No section has all of these words.</source>
        <translation>Ninguna sección contiene todas estas palabras.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>brick::app::NewPackDialog</name>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>C&amp;rear</translation>
    </message>
</context>
<context>
    <name>brick::app::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>brick::app::Pages</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>brick::app::PhoneNotices</name>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>brick::app::PortBar</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Ver registro</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Ocultar registro</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Pick or type a port</source>
        <translation>Elige o escribe un puerto</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Placa: %1</translation>
    </message>
</context>
<context>
    <name>brick::app::PublishDialog</name>
    <message>
        <source>&amp;Publish…</source>
        <translation>&amp;Publicar…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>A pack with errors cannot be published. Mend these first:</source>
        <translation>No se puede publicar un paquete con errores. Arregla antes estos:</translation>
    </message>
    <message>
        <source>The page is one file, and plays in any current browser with no network.</source>
        <translation>La página es un solo archivo y funciona sin red en cualquier navegador actual.</translation>
    </message>
    <message>
        <source>A description would stand here. To write one, choose the pack itself at the top of the list in Design.</source>
        <translation>Aquí iría una descripción. Para escribirla, elige el propio paquete, al principio de la lista de Diseñar.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>C&amp;over</source>
        <translation>Ca&amp;rcasa</translation>
    </message>
    <message>
        <source>Save a cover p&amp;icture…</source>
        <translation>Guardar una &amp;imagen de portada…</translation>
    </message>
    <message>
        <source>630 by 500 pixels, of what the phone shows now. Click the phone to play it.</source>
        <translation>De 630 por 500 píxeles, con lo que muestra ahora el teléfono. Haz clic en él para jugar.</translation>
    </message>
    <message>
        <source>Open in the &amp;browser</source>
        <translation>Abrir en el &amp;navegador</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>No se pudo abrir ningún navegador.</translation>
    </message>
    <message>
        <source>Save a &amp;zip for itch.io…</source>
        <translation>Guardar un &amp;zip para itch.io…</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>&amp;Save the page…</source>
        <translation>&amp;Guardar la página…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Save a cover picture</source>
        <translation>Guardar una imagen de portada</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>Se ha guardado %1 (%2).</translation>
    </message>
</context>
<context>
    <name>brick::app::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save this replay to share it</source>
        <translation>Guardar esta repetición para compartirla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Play the same game against this one&apos;s ghost</source>
        <translation>Jugar la misma partida contra el fantasma de esta</translation>
    </message>
    <message>
        <source>Play on from this step yourself</source>
        <translation>Seguir jugando tú desde este paso</translation>
    </message>
    <message>
        <source>GIF…</source>
        <translation>GIF…</translation>
    </message>
    <message>
        <source>Save a stretch of this replay as a clip</source>
        <translation>Guardar un tramo de esta repetición como clip</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Salir de la repetición</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>brick::app::ReplayBrowser</name>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>&amp;Top scores</source>
        <translation>Réc&amp;ords</translation>
    </message>
    <message>
        <source>&amp;Latest games</source>
        <translation>Últimas &amp;partidas</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
</context>
<context>
    <name>brick::app::Replays</name>
    <message>
        <source>T&amp;ime</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>&amp;Replays</source>
        <translation>&amp;Repeticiones</translation>
    </message>
    <message>
        <source>&amp;Watch the last game</source>
        <translation>&amp;Ver la última partida</translation>
    </message>
    <message>
        <source>&amp;Top scores and latest games…</source>
        <translation>&amp;Récords y últimas partidas…</translation>
    </message>
    <message>
        <source>&amp;Open a replay…</source>
        <translation>&amp;Abrir una repetición…</translation>
    </message>
    <message>
        <source>&amp;Save the last game…</source>
        <translation>&amp;Guardar la última partida…</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida.</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Abrir una repetición</translation>
    </message>
    <message>
        <source>Replays (*.brickplay);;All files (*)</source>
        <translation>Repeticiones (*.brickplay);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Guardar la repetición</translation>
    </message>
    <message>
        <source>Replays (*.brickplay)</source>
        <translation>Repeticiones (*.brickplay)</translation>
    </message>
    <message>
        <source>&amp;Race the last game</source>
        <translation>Co&amp;mpetir con la última partida</translation>
    </message>
    <message>
        <source>&amp;Copy the last game as a challenge</source>
        <translation>&amp;Copiar la última partida como reto</translation>
    </message>
    <message>
        <source>Open a c&amp;hallenge…</source>
        <translation>Abrir un r&amp;eto…</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into Brickphone, or into the pack&apos;s web page.</source>
        <translation>Código copiado. Un amigo puede pegarlo en Brickphone o en la página web del paquete.</translation>
    </message>
    <message>
        <source>This game cannot be sent: it is too long, or its start was not recorded.</source>
        <translation>No se puede enviar esta partida: es muy larga o no se grabó su inicio.</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <translation>Abrir un reto</translation>
    </message>
    <message>
        <source>Paste a link or a code:</source>
        <translation>Pega un enlace o un código:</translation>
    </message>
    <message>
        <source>The challenge cannot be opened: %1.</source>
        <translation>No se puede abrir el reto: %1.</translation>
    </message>
    <message>
        <source>These keep a game out of the top scores</source>
        <translation>Con esto, la partida no entra en los récords</translation>
    </message>
    <message>
        <source>Save a c&amp;lip…</source>
        <translation>Guardar un c&amp;lip…</translation>
    </message>
    <message>
        <source>Ta&amp;ke over from here</source>
        <translation>&amp;Tomar el control desde aquí</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se ha guardado como %1</translation>
    </message>
</context>
<context>
    <name>brick::app::SaveSlotDialog</name>
    <message>
        <source>Save slots</source>
        <translation>Ranuras de guardado</translation>
    </message>
    <message>
        <source>Slot %1: %2 points</source>
        <translation>Ranura %1: %2 puntos</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Ranura %1</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>Ca&amp;rgar</translation>
    </message>
    <message>
        <source>A game that is saved or loaded stays out of the top scores.</source>
        <translation>Una partida guardada o cargada no entra en los récords.</translation>
    </message>
    <message>
        <source>&amp;Save over it</source>
        <translation>&amp;Guardar encima</translation>
    </message>
    <message>
        <source>&amp;Save here</source>
        <translation>&amp;Guardar aquí</translation>
    </message>
</context>
<context>
    <name>brick::app::SaveSlots</name>
    <message>
        <source>&amp;Quick save</source>
        <translation>&amp;Guardado rápido</translation>
    </message>
    <message>
        <source>Quick &amp;load</source>
        <translation>&amp;Carga rápida</translation>
    </message>
    <message>
        <source>N&amp;ext save slot</source>
        <translation>&amp;Siguiente ranura</translation>
    </message>
    <message>
        <source>Sa&amp;ve slots…</source>
        <translation>Ran&amp;uras de guardado…</translation>
    </message>
    <message>
        <source>There is no game in play to save.</source>
        <translation>No hay ninguna partida en curso que guardar.</translation>
    </message>
    <message>
        <source>Saved in slot %1.</source>
        <translation>Guardada en la ranura %1.</translation>
    </message>
    <message>
        <source>Loaded slot %1.</source>
        <translation>Se ha cargado la ranura %1.</translation>
    </message>
    <message>
        <source>Slot %1 is empty.</source>
        <translation>La ranura %1 está vacía.</translation>
    </message>
    <message>
        <source>Slot %1: %2 points, %3</source>
        <translation>Ranura %1: %2 puntos, %3</translation>
    </message>
</context>
<context>
    <name>brick::app::ScoreList</name>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>No scores in this pack yet. Those of other packs are kept.</source>
        <translation>Aún no hay récords en este paquete. Los de otros paquetes se conservan.</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Aún no hay récords.</translation>
    </message>
</context>
<context>
    <name>brick::app::Screenshots</name>
    <message>
        <source>&amp;Save screenshot</source>
        <translation>Guardar ca&amp;ptura</translation>
    </message>
    <message>
        <source>Cop&amp;y screenshot</source>
        <translation>Cop&amp;iar captura</translation>
    </message>
    <message>
        <source>&amp;Bare frame, 84 × 48</source>
        <translation>&amp;Solo el fotograma, 84 × 48</translation>
    </message>
    <message>
        <source>&amp;LCD look</source>
        <translation>Aspecto de &amp;LCD</translation>
    </message>
    <message>
        <source>&amp;Whole phone</source>
        <translation>&amp;Teléfono entero</translation>
    </message>
    <message>
        <source>Save screenshot</source>
        <translation>Guardar la captura</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Ta&amp;ke a screenshot</source>
        <translation>&amp;Hacer una captura</translation>
    </message>
    <message>
        <source>The screenshot is copied.</source>
        <translation>Se ha copiado la captura.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se ha guardado como %1</translation>
    </message>
</context>
<context>
    <name>brick::app::SettingsForm</name>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>brick::app::ShelfPage</name>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Click one to play it, or its pencil to edit a copy.</source>
        <translation>Haz clic en uno para jugar, o en su lápiz para editar una copia.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Start a pack of your own from a template.</source>
        <translation>Empieza tu propio paquete con una plantilla.</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Hacer el recorrido</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>Nuevo paquete…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Quitar de esta lista</translation>
    </message>
</context>
<context>
    <name>brick::app::ShortcutSheet</name>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Buscar una orden o una tecla</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Game &gt; Controls changes the keys that you play with.</source>
        <translation>Juego &gt; Controles cambia las teclas con las que juegas.</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
</context>
<context>
    <name>brick::app::SimulatedHandheld</name>
    <message>
        <source>Power</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Switch the board off, or on.</source>
        <translation>Apagar o encender la placa.</translation>
    </message>
    <message>
        <source>Hold the Pico&apos;s button down. Then plug the cable in.</source>
        <translation>Mantener pulsado el botón de la Pico. Luego, enchufa el cable.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Make a mistake in the wiring, to see what the check says of it.</source>
        <translation>Cometer un error en el cableado para ver qué dice la comprobación.</translation>
    </message>
    <message>
        <source>A loose display wire</source>
        <translation>Un cable de la pantalla suelto</translation>
    </message>
    <message>
        <source>The display upside down</source>
        <translation>La pantalla al revés</translation>
    </message>
    <message>
        <source>A loose key wire</source>
        <translation>Un cable del teclado suelto</translation>
    </message>
    <message>
        <source>Two key wires swapped</source>
        <translation>Dos cables del teclado cruzados</translation>
    </message>
    <message>
        <source>A loose buzzer</source>
        <translation>Un zumbador suelto</translation>
    </message>
    <message>
        <source>Mend all</source>
        <translation>Arreglar todo</translation>
    </message>
    <message>
        <source>This build cannot simulate the handheld. Add that with “%1”.</source>
        <translation>Esta compilación no puede simular la consola. Añádelo con «%1».</translation>
    </message>
    <message>
        <source>The simulator needs Node.js, which is not installed. Install it with “%1”, and try again.</source>
        <translation>El simulador necesita Node.js, que no está instalado. Instálalo con «%1» y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>brick::app::SimulatorBar</name>
    <message>
        <source>Cable</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>End the simulator, and forget what its board holds.</source>
        <translation>Cerrar el simulador y olvidar lo que guarda su placa.</translation>
    </message>
    <message>
        <source>Pull cable</source>
        <translation>Desenchufar</translation>
    </message>
    <message>
        <source>Plug in</source>
        <translation>Enchufar</translation>
    </message>
    <message>
        <source>Simulator: starting</source>
        <translation>Simulador: arrancando</translation>
    </message>
    <message>
        <source>Simulator: shows its drive</source>
        <translation>Simulador: muestra su unidad</translation>
    </message>
    <message>
        <source>Simulator: no firmware yet</source>
        <translation>Simulador: aún sin firmware</translation>
    </message>
    <message>
        <source>Simulator: switched off</source>
        <translation>Simulador: apagado</translation>
    </message>
    <message>
        <source>Simulator: no power</source>
        <translation>Simulador: sin corriente</translation>
    </message>
    <message>
        <source>Simulator: running on USB</source>
        <translation>Simulador: en marcha por USB</translation>
    </message>
    <message>
        <source>Simulator: running on its battery</source>
        <translation>Simulador: en marcha con batería</translation>
    </message>
</context>
<context>
    <name>brick::app::Tethering</name>
    <message>
        <source>Mirror: the handheld&apos;s game</source>
        <translation>Espejo: la partida de la consola</translation>
    </message>
    <message>
        <source>Mirror: waiting for the handheld</source>
        <translation>Espejo: esperando a la consola</translation>
    </message>
    <message>
        <source>Live on the handheld</source>
        <translation>En vivo en la consola</translation>
    </message>
    <message>
        <source>Live design: waiting for the handheld</source>
        <translation>Diseño en vivo: esperando a la consola</translation>
    </message>
    <message>
        <source>Mirror is on, on the Play page</source>
        <translation>Espejo está activo en la página Jugar</translation>
    </message>
</context>
<context>
    <name>brick::app::TimeControls</name>
    <message>
        <source>&amp;Rewind (hold)</source>
        <translation>&amp;Rebobinar (mantener)</translation>
    </message>
    <message>
        <source>&amp;Fast forward (hold)</source>
        <translation>&amp;Avance rápido (mantener)</translation>
    </message>
    <message>
        <source>&amp;Slow motion</source>
        <translation>Cámara &amp;lenta</translation>
    </message>
    <message>
        <source>Free&amp;ze</source>
        <translation>Co&amp;ngelar</translation>
    </message>
    <message>
        <source>&amp;Next frame</source>
        <translation>Siguiente &amp;fotograma</translation>
    </message>
    <message>
        <source>This game will not enter the top scores.</source>
        <translation>Esta partida no entrará en los récords.</translation>
    </message>
    <message>
        <source>Rewound.</source>
        <translation>Rebobinado.</translation>
    </message>
</context>
<context>
    <name>brick::app::Tour</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>Salir del recorrido</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>brick::app::TransferMenu</name>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Import from clip&amp;board</source>
        <translation>Importar &amp;del portapapeles</translation>
    </message>
</context>
<context>
    <name>brick::app::WiringForm</name>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Nokia 5110</source>
        <translation>Nokia 5110</translation>
    </message>
    <message>
        <source>OLED on I2C</source>
        <translation>OLED por I2C</translation>
    </message>
    <message>
        <source>OLED on SPI</source>
        <translation>OLED por SPI</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>The light is on</source>
        <translation>La luz se enciende</translation>
    </message>
    <message>
        <source>When high</source>
        <translation>A nivel alto</translation>
    </message>
    <message>
        <source>When low</source>
        <translation>A nivel bajo</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>USB</source>
        <translation>USB</translation>
    </message>
    <message>
        <source>Cell on VSYS</source>
        <translation>Batería en VSYS</translation>
    </message>
    <message>
        <source>Board v1&apos;s latch</source>
        <translation>Retención de la placa v1</translation>
    </message>
</context>
<context>
    <name>brick::cube::CubeView</name>
    <message>
        <source>LED cube</source>
        <translation>Cubo de LED</translation>
    </message>
</context>
<context>
    <name>brick::cube::Flasher</name>
    <message>
        <source>The firmware has %L1 bytes, and the cube takes from 1 to %L2.</source>
        <translation>El firmware tiene %L1 bytes, y el cubo admite de 1 a %L2.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>the page at address %1 does not hold what was written. The chip may be locked or worn, or the cable poor.</source>
        <translation>la página de la dirección %1 no contiene lo que se escribió. Puede que el chip esté bloqueado o gastado, o que el cable falle.</translation>
    </message>
    <message>
        <source>The cube may stay dark until it is flashed again. Its boot loader is unharmed.</source>
        <translation>El cubo puede quedarse apagado hasta que se grabe de nuevo. Su cargador de arranque está intacto.</translation>
    </message>
    <message>
        <source>Nothing was written to the cube.</source>
        <translation>No se ha escrito nada en el cubo.</translation>
    </message>
    <message>
        <source>Restarting the cube</source>
        <translation>Reiniciando el cubo</translation>
    </message>
    <message>
        <source>no boot loader answers. Check that this is the cube&apos;s port, and that its slide switch is at USB.</source>
        <translation>no responde ningún cargador de arranque. Comprueba que es el puerto del cubo y que su interruptor está en USB.</translation>
    </message>
    <message>
        <source>this is another board: its chip has the signature %1, and is no ATmega328.</source>
        <translation>esta es otra placa: su chip tiene la firma %1 y no es un ATmega328.</translation>
    </message>
    <message>
        <source>the boot loader has stopped answering. Try another cable or socket.</source>
        <translation>el cargador de arranque ha dejado de responder. Prueba con otro cable u otra toma.</translation>
    </message>
    <message>
        <source>the boot loader&apos;s answer is garbled. Close any other program that uses the port, or try another cable.</source>
        <translation>la respuesta del cargador de arranque es ilegible. Cierra cualquier otro programa que use el puerto o prueba con otro cable.</translation>
    </message>
</context>
<context>
    <name>brick::cube::Session</name>
    <message>
        <source>Cancelled. %1</source>
        <translation>Cancelado. %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The firmware is written and verified.</source>
        <translation>Firmware grabado y verificado.</translation>
    </message>
    <message>
        <source>Waiting for the cube to start</source>
        <translation>Esperando a que arranque el cubo</translation>
    </message>
    <message>
        <source>no cube answers. Check that this is its port and that its slide switch is at USB; if it runs other firmware, flash Brickphone&apos;s.</source>
        <translation>no responde ningún cubo. Comprueba que es su puerto y que su interruptor está en USB; si tiene otro firmware, graba el de Brickphone.</translation>
    </message>
</context>
<context>
    <name>brick::editor::AssetCombo</name>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
</context>
<context>
    <name>brick::editor::AssetDelegate</name>
    <message>
        <source>unused</source>
        <translation>sin usar</translation>
    </message>
</context>
<context>
    <name>brick::editor::AssetModel</name>
    <message>
        <source>The default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>Vinculado a %1</translation>
    </message>
    <message>
        <source>Mazes with tiles that a stage uses. The phone&apos;s list of mazes leaves them out.</source>
        <translation>Laberintos con piezas que usa una fase. No salen en la lista de laberintos del teléfono.</translation>
    </message>
    <message>
        <source>Stage mazes</source>
        <translation>Laberintos de fases</translation>
    </message>
</context>
<context>
    <name>brick::editor::AssetPane</name>
    <message>
        <source>Search the assets</source>
        <translation>Buscar en los recursos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Finds names, kinds, roles and events. Try “unused”. Esc shows all again.</source>
        <translation>Busca nombres, tipos, funciones y eventos. Prueba con «sin usar». Esc vuelve a mostrar todo.</translation>
    </message>
    <message>
        <source>Asset tools</source>
        <translation>Herramientas de recursos</translation>
    </message>
    <message>
        <source>Add an asset of the selected kind.</source>
        <translation>Añadir un recurso del tipo seleccionado.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Add a copy of each selected asset.</source>
        <translation>Añadir una copia de cada recurso seleccionado.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete the selected assets. Undo brings them back.</source>
        <translation>Eliminar los recursos seleccionados. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Move u&amp;p</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Make it the default</source>
        <translation>Hacer &amp;predeterminado</translation>
    </message>
    <message>
        <source>The pack opens with this maze, mode or palette.</source>
        <translation>El paquete empieza con este laberinto, modo o paleta.</translation>
    </message>
    <message>
        <source>Replace from a &amp;file…</source>
        <translation>Ree&amp;mplazar desde un archivo…</translation>
    </message>
    <message>
        <source>Import a file in its place. It keeps its name and its uses.</source>
        <translation>Importar un archivo en su lugar. Conserva su nombre y sus usos.</translation>
    </message>
    <message>
        <source>Un&amp;link from its file</source>
        <translation>Des&amp;vincular de su archivo</translation>
    </message>
    <message>
        <source>Stop reloading it when its file changes.</source>
        <translation>Dejar de recargarlo cuando cambie su archivo.</translation>
    </message>
    <message>
        <source>&amp;Export to a folder…</source>
        <translation>E&amp;xportar a una carpeta…</translation>
    </message>
    <message>
        <source>Write each selected maze, sprite, palette and tune to a file of its own.</source>
        <translation>Escribir cada laberinto, sprite, paleta y melodía seleccionados en su propio archivo.</translation>
    </message>
    <message>
        <source>&amp;Search the assets</source>
        <translation>B&amp;uscar en los recursos</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
</context>
<context>
    <name>brick::editor::AssetTree</name>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Choose an asset to edit. Ctrl or Shift selects more, and dragging reorders them.</source>
        <translation>Elige un recurso para editarlo. Con Ctrl o Mayús seleccionas más, y al arrastrar los reordenas.</translation>
    </message>
    <message>
        <source>No asset matches</source>
        <translation>Ningún recurso coincide</translation>
    </message>
</context>
<context>
    <name>brick::editor::CampaignEditor</name>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Change lives</source>
        <translation>Cambiar las vidas</translation>
    </message>
    <message>
        <source>Change the ending</source>
        <translation>Cambiar el final</translation>
    </message>
    <message>
        <source>Add stage</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Move stage &amp;earlier</source>
        <translation>A&amp;delantar la fase</translation>
    </message>
    <message>
        <source>Move stage &amp;later</source>
        <translation>Re&amp;trasar la fase</translation>
    </message>
    <message>
        <source>&amp;Take stage out</source>
        <translation>&amp;Quitar la fase</translation>
    </message>
    <message>
        <source>Take the stage out of this campaign. It stays in the pack.</source>
        <translation>Quitar la fase de esta campaña. Sigue en el paquete.</translation>
    </message>
    <message>
        <source>Take stage out</source>
        <translation>Quitar la fase</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Infinitas</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>The demo snake plays each stage %1 times, and each solution is stored as the stage&apos;s par.</source>
        <translation>La serpiente de la demo juega cada fase %1 veces, y cada solución se guarda como el par de la fase.</translation>
    </message>
    <message>
        <source>Stage tools</source>
        <translation>Herramientas de fases</translation>
    </message>
    <message>
        <source>New stage in a new maze</source>
        <translation>Fase nueva en un laberinto nuevo</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Move stage</source>
        <translation>Mover fase</translation>
    </message>
    <message>
        <source>Store solutions</source>
        <translation>Guardar las soluciones</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>%1% won</source>
        <translation>%1 % ganadas</translation>
    </message>
    <message>
        <source>Stop (%1 left)</source>
        <translation>Detener (quedan %1)</translation>
    </message>
    <message>
        <source>Playtest all</source>
        <translation>Ensayar todas</translation>
    </message>
    <message>
        <source>The pack lacks this stage, its maze or its mode. Play passes it by.</source>
        <translation>Al paquete le falta esta fase, su laberinto o su modo. Al jugar se salta.</translation>
    </message>
    <message>
        <source>Stages proven winnable: %1 of %2.</source>
        <translation>Fases que se ha comprobado que se pueden ganar: %1 de %2.</translation>
    </message>
    <message>
        <source>No player can get past: %1.</source>
        <translation>Nadie puede pasar de: %1.</translation>
    </message>
    <message>
        <source>Much harder than the stage before: %1.</source>
        <translation>Mucho más difícil que la fase anterior: %1.</translation>
    </message>
    <message>
        <source>The difficulty has no sudden jump.</source>
        <translation>La dificultad no tiene saltos bruscos.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>New stage in one of the mazes</source>
        <translation>Fase nueva en uno de los laberintos</translation>
    </message>
    <message>
        <source>A stage that the pack already has</source>
        <translation>Una fase que ya está en el paquete</translation>
    </message>
</context>
<context>
    <name>brick::editor::CardForm</name>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>With no text and no picture, there is no card.</source>
        <translation>Sin texto ni imagen, no hay tarjeta.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Any spare sprite. Its frames play in turn.</source>
        <translation>Cualquier sprite de reserva. Sus fotogramas se muestran por turno.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>brick::editor::ChoiceForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation>Importar &amp;como</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>F&amp;unción</translation>
    </message>
    <message>
        <source>&amp;Shades</source>
        <translation>&amp;Tonos</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Keep greys</source>
        <translation>Conservar grises</translation>
    </message>
    <message>
        <source>&amp;Darkness</source>
        <translation>&amp;Oscuridad</translation>
    </message>
    <message>
        <source>Pi&amp;xels to a dot</source>
        <translation>Pí&amp;xeles por punto</translation>
    </message>
    <message>
        <source>&amp;Frame size</source>
        <translation>&amp;Fotograma</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Anchura del fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Altura del fotograma</translation>
    </message>
    <message>
        <source>If too &amp;large</source>
        <translation>Si es muy &amp;grande</translation>
    </message>
    <message>
        <source>Scale down</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>P&amp;osition</source>
        <translation>Po&amp;sición</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde la izquierda</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>In&amp;k</source>
        <translation>Tint&amp;a</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>Pape&amp;l</translation>
    </message>
    <message>
        <source>S&amp;wap ink and paper</source>
        <translation>Intercam&amp;biar tinta y papel</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>Melodía %1</translation>
    </message>
    <message>
        <source>T&amp;rack</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>T&amp;unes</source>
        <translation>&amp;Melodías</translation>
    </message>
    <message>
        <source>Tran&amp;spose</source>
        <translation>T&amp;ransportar</translation>
    </message>
    <message>
        <source>Semitones</source>
        <translation>Semitonos</translation>
    </message>
    <message>
        <source>&amp;Tempo</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Beats a minute</source>
        <translation>Pulsos por minuto</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Played &amp;by</source>
        <translation>&amp;Suena con</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation>&amp;Recursos</translation>
    </message>
    <message>
        <source>Spa&amp;cing</source>
        <translation>S&amp;eparación</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Margen</translation>
    </message>
    <message>
        <source>&amp;Bit order</source>
        <translation>Or&amp;den de bits</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>Ca&amp;pas</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>The characters in the picture, in reading order. Type a space for an empty cell.</source>
        <translation>Los caracteres de la imagen, en orden de lectura. Escribe un espacio para una celda vacía.</translation>
    </message>
    <message>
        <source>C&amp;haracters</source>
        <translation>Ca&amp;racteres</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Todos los fotogramas</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>Eti&amp;queta</translation>
    </message>
    <message>
        <source>Keep the frames&apos; times</source>
        <translation>Conservar los tiempos</translation>
    </message>
</context>
<context>
    <name>brick::editor::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>brick::editor::CubeEditor</name>
    <message>
        <source>Drag to turn the cube. Click it and steer to take over.</source>
        <translation>Arrastra para girar el cubo. Haz clic en él y dirige para tomar el control.</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>How the snake weighs its moves. Edit the weights under Personalities.</source>
        <translation>Cómo valora la serpiente sus movimientos. Los pesos se editan en Personalidades.</translation>
    </message>
    <message>
        <source>Change Personality</source>
        <translation>Cambiar la personalidad</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Wins %p% of its games</source>
        <translation>Gana el %p % de sus partidas</translation>
    </message>
    <message>
        <source>It won %L1 of %L2 games. On average a game lasts %L3 seconds and ends at length %L4.</source>
        <translation>Ha ganado %L1 de %L2 partidas. De media, una partida dura %L3 segundos y termina con longitud %L4.</translation>
    </message>
</context>
<context>
    <name>brick::editor::DifficultyCurve</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Curva de dificultad</translation>
    </message>
    <message>
        <source>The difficulty of each stage. It should rise, with a dip wherever a new idea comes in.</source>
        <translation>La dificultad de cada fase. Debería subir, con un respiro cada vez que aparece una idea nueva.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
</context>
<context>
    <name>brick::editor::Document</name>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>the pack has no asset of this kind</source>
        <translation>el paquete no tiene recursos de este tipo</translation>
    </message>
    <message>
        <source>That change was not made: %1.</source>
        <translation>Ese cambio no se ha hecho: %1.</translation>
    </message>
    <message>
        <source>another program is still writing the file</source>
        <translation>otro programa sigue escribiendo el archivo</translation>
    </message>
    <message>
        <source>another program has just changed the file</source>
        <translation>otro programa acaba de cambiar el archivo</translation>
    </message>
</context>
<context>
    <name>brick::editor::Drawing</name>
    <message>
        <source>Shift</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>Girar el inicio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Place start</source>
        <translation>Colocar el inicio</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>brick::editor::EditorStack</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The name, as the phone&apos;s menus show it.</source>
        <translation>El nombre, tal como sale en los menús del teléfono.</translation>
    </message>
    <message>
        <source>Its stage</source>
        <translation>Su fase</translation>
    </message>
    <message>
        <source>Its campaign</source>
        <translation>Su campaña</translation>
    </message>
    <message>
        <source>Go to “%1”.</source>
        <translation>Ir a «%1».</translation>
    </message>
</context>
<context>
    <name>brick::editor::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>&amp;Recurso</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>F&amp;otograma</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Escala</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>brick::editor::FieldInput</name>
    <message>
        <source>Pick a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Pick: %1</source>
        <translation>Elegir: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No se encontró</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Reemplazos: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Follows the first frame until you draw on it</source>
        <translation>Sigue al primer fotograma hasta que dibujes en él</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Sup. izq.</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Sup. der.</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Inf. der.</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Inf. izq.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>brick::editor::GamePanel</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Start the game afresh, and forget the keys that were played.</source>
        <translation>Empieza el juego de nuevo y olvida las teclas que se pulsaron.</translation>
    </message>
    <message>
        <source>About how much of a frame&apos;s time the handheld would need. Above 100% the game slows down there.</source>
        <translation>Qué parte del tiempo de un fotograma necesitaría la consola, más o menos. Por encima del 100% el juego va más lento en ella.</translation>
    </message>
    <message>
        <source>The scripts&apos; memory. A game that fits here fits on the handheld.</source>
        <translation>La memoria de los scripts. Un juego que cabe aquí cabe en la consola.</translation>
    </message>
    <message>
        <source>Board time</source>
        <translation>Tiempo en la placa</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Game over at frame %L1</source>
        <translation>Fin del juego en el fotograma %L1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2 KB</source>
        <translation>%1 de %2 KB</translation>
    </message>
    <message>
        <source>Playing your keys back: %1%</source>
        <translation>Repitiendo tus teclas: %1 %</translation>
    </message>
    <message>
        <source>Error in %1, line %2</source>
        <translation>Error en %1, línea %2</translation>
    </message>
    <message>
        <source>Click the phone and press a key</source>
        <translation>Haz clic en el teléfono y pulsa una tecla</translation>
    </message>
</context>
<context>
    <name>brick::editor::GeneratorPanel</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed always gives the same maze.</source>
        <translation>La misma semilla da siempre el mismo laberinto.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>A los lados</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Replace this maze with the one for this seed. Undo brings it back.</source>
        <translation>Sustituir este laberinto por el de esta semilla. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Walls on %1% of the cells</source>
        <translation>Muros en el %1 % de las casillas</translation>
    </message>
    <message>
        <source>Trying seeds…</source>
        <translation>Probando semillas…</translation>
    </message>
    <message>
        <source>No such maze was found. Try a lower density.</source>
        <translation>No se ha encontrado un laberinto así. Prueba con menos densidad.</translation>
    </message>
    <message>
        <source>Generate maze</source>
        <translation>Generar laberinto</translation>
    </message>
    <message>
        <source>Generated from seed %1.</source>
        <translation>Generado con la semilla %1.</translation>
    </message>
    <message>
        <source>Generate from a new seed</source>
        <translation>Generar con otra semilla</translation>
    </message>
    <message>
        <source>Solved puzzle</source>
        <translation>Puzle resuelto</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Difficulty %1 of %2</source>
        <translation>Dificultad %1 de %2</translation>
    </message>
    <message>
        <source>Drafting and solving puzzles…</source>
        <translation>Creando y resolviendo puzles…</translation>
    </message>
    <message>
        <source>No puzzle could be solved under this mode. Try a lower difficulty.</source>
        <translation>No se pudo resolver ningún puzle con este modo. Prueba con menos dificultad.</translation>
    </message>
</context>
<context>
    <name>brick::editor::GridEditor</name>
    <message>
        <source>Drawing tools</source>
        <translation>Herramientas de dibujo</translation>
    </message>
    <message>
        <source>Drag to draw; the right button erases. Shift keeps the shape regular.</source>
        <translation>Arrastra para dibujar; el botón derecho borra. Con Mayús la forma es regular.</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Lápiz</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Goma</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>Lí&amp;nea</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>&amp;Oval</source>
        <translation>Ó&amp;valo</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;elleno</translation>
    </message>
    <message>
        <source>Click to fill an area; the right button empties it.</source>
        <translation>Haz clic para rellenar una zona; el botón derecho la vacía.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. Esc drops it.</source>
        <translation>Arrastra para seleccionar, y luego arrastra la selección para moverla. Esc la suelta.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>Drag to move the selection, or else everything.</source>
        <translation>Arrastra para mover la selección o, si no hay, todo.</translation>
    </message>
    <message>
        <source>Click where the snake starts, and drag the way that it heads.</source>
        <translation>Haz clic donde sale la serpiente y arrastra hacia donde se dirige.</translation>
    </message>
    <message>
        <source>Click a dot to draw with its shade. Alt and a click does so with any tool.</source>
        <translation>Haz clic en un punto para dibujar con su tono. Alt y clic lo hace con cualquier herramienta.</translation>
    </message>
    <message>
        <source>Turn the snake&apos;s first heading clockwise.</source>
        <translation>Girar en sentido horario el rumbo inicial de la serpiente.</translation>
    </message>
    <message>
        <source>Fill rectangles and ovals.</source>
        <translation>Rellenar los rectángulos y los óvalos.</translation>
    </message>
    <message>
        <source>Repeat each stroke left and right.</source>
        <translation>Repetir cada trazo a izquierda y derecha.</translation>
    </message>
    <message>
        <source>Repeat each stroke above and below.</source>
        <translation>Repetir cada trazo arriba y abajo.</translation>
    </message>
    <message>
        <source>The clipboard takes the cells as rows of plain text.</source>
        <translation>El portapapeles guarda las casillas como filas de texto.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste rows of text, or import a picture.</source>
        <translation>Pegar filas de texto, o importar una imagen.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Erase the selection, or else everything.</source>
        <translation>Borrar la selección o, si no hay, todo.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Works on the selection, or else on everything.</source>
        <translation>Actúa sobre la selección o, si no hay, sobre todo.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn the selection clockwise. A whole grid that is not square takes a half turn.</source>
        <translation>Girar la selección en sentido horario. Una cuadrícula entera que no sea cuadrada da media vuelta.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>What leaves by one edge comes in at the other.</source>
        <translation>Lo que sale por un borde entra por el otro.</translation>
    </message>
    <message>
        <source>The wheel zooms too. Drag with the middle button, or with Space held, to pan.</source>
        <translation>La rueda también amplía. Arrastra con el botón central, o con Espacio pulsado, para desplazar la vista.</translation>
    </message>
    <message>
        <source>Place s&amp;tart</source>
        <translation>&amp;Colocar el inicio</translation>
    </message>
    <message>
        <source>Pic&amp;k shade</source>
        <translation>&amp;Tomar tono</translation>
    </message>
    <message>
        <source>T&amp;urn start</source>
        <translation>G&amp;irar el inicio</translation>
    </message>
    <message>
        <source>Solid s&amp;hapes</source>
        <translation>&amp;Formas rellenas</translation>
    </message>
    <message>
        <source>Hori&amp;zontal symmetry</source>
        <translation>Simetría &amp;horizontal</translation>
    </message>
    <message>
        <source>&amp;Vertical symmetry</source>
        <translation>Simetrí&amp;a vertical</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>Desplazar arriba</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Desplazar abajo</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Am&amp;pliar</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Re&amp;ducir</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ajustar a la vista</translation>
    </message>
    <message>
        <source>Drag to draw; the right button erases. Shift and a click draws a line from the last cell.</source>
        <translation>Arrastra para dibujar; el botón derecho borra. Mayús y un clic trazan una línea desde la última casilla.</translation>
    </message>
    <message>
        <source>Pic&amp;k tile</source>
        <translation>&amp;Tomar baldosa</translation>
    </message>
    <message>
        <source>Click a cell to draw with its tile.</source>
        <translation>Haz clic en una celda para dibujar con su baldosa.</translation>
    </message>
    <message>
        <source>Place objec&amp;t</source>
        <translation>Colocar ob&amp;jeto</translation>
    </message>
    <message>
        <source>Click to place an object; the right button removes one.</source>
        <translation>Haz clic para colocar un objeto; el botón derecho lo quita.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>Click and type; a click in the selection centres the text. Arrows or a drag move it. Enter ends.</source>
        <translation>Haz clic y escribe; un clic en la selección centra el texto. Muévelo con las flechas o arrastrando. Intro termina.</translation>
    </message>
</context>
<context>
    <name>brick::editor::GridView</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Drawing grid</source>
        <translation>Cuadrícula de dibujo</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor. Enter draws and Backspace erases.</source>
        <translation>Las flechas mueven el cursor. Intro dibuja y Retroceso borra.</translation>
    </message>
    <message>
        <source>The tools draw only inside the selection. Esc drops it.</source>
        <translation>Las herramientas solo dibujan dentro de la selección. Esc la suelta.</translation>
    </message>
    <message>
        <source>This font has no glyph for: %1</source>
        <translation>Esta fuente no tiene glifo para: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::Histogram</name>
    <message>
        <source>Histogram of scores</source>
        <translation>Histograma de puntos</translation>
    </message>
    <message>
        <source>Scores from %1 to %2, median %3</source>
        <translation>Puntos de %1 a %2, mediana %3</translation>
    </message>
    <message>
        <source>Games that scored %1 to %2: %3</source>
        <translation>Partidas con %1 a %2 puntos: %3</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>Mediana %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>What will be changed</source>
        <translation>Lo que cambiará</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>It fits as it is.</source>
        <translation>Encaja tal como está.</translation>
    </message>
    <message>
        <source>This cannot be imported: %1.</source>
        <translation>Esto no se puede importar: %1.</translation>
    </message>
    <message>
        <source>Reload when the file chan&amp;ges</source>
        <translation>Recargar si cambia el archi&amp;vo</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>On the phone</source>
        <translation>En el teléfono</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Reemplazar «%1»</translation>
    </message>
    <message>
        <source>It keeps its name and its uses. Otherwise a new asset is added.</source>
        <translation>Conserva su nombre y sus usos. Si no, se añade un recurso nuevo.</translation>
    </message>
    <message>
        <source>R&amp;eplace</source>
        <translation>Reempla&amp;zar</translation>
    </message>
    <message>
        <source>It cannot be linked: %1.</source>
        <translation>No se puede enlazar: %1.</translation>
    </message>
</context>
<context>
    <name>brick::editor::ImportPreview</name>
    <message>
        <source>&amp;Play</source>
        <translation>Reprod&amp;ucir</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%1×%2, frame %3 of %4</source>
        <translation>%1×%2, fotograma %3 de %4</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Drag the maze to place it.</source>
        <translation>Arrastra el laberinto para colocarlo.</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>The top left of %1×%2 tiles</source>
        <translation>La esquina superior izquierda de %1×%2 baldosas</translation>
    </message>
    <message>
        <source>Quick brown FOX 0123456789</source>
        <translation>Jovencillo FELIZ 0123456789</translation>
    </message>
    <message>
        <source>%1 glyphs, %2 dots tall</source>
        <translation>%1 glifos, %2 puntos de alto</translation>
    </message>
</context>
<context>
    <name>brick::editor::LinkedFiles</name>
    <message>
        <source>Reload a linked script</source>
        <translation>Recargar un script vinculado</translation>
    </message>
    <message>
        <source>“%1” was reloaded from %2.</source>
        <translation>«%1» se ha recargado desde %2.</translation>
    </message>
    <message>
        <source>“%1” stays as it is: %2.</source>
        <translation>«%1» se queda como está: %2.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::LivePhone</name>
    <message>
        <source>Live phone</source>
        <translation>Teléfono en vivo</translation>
    </message>
    <message>
        <source>The real game, with your changes. Click it and steer to take over.</source>
        <translation>El juego real, con tus cambios. Haz clic en él y gira para tomar el control.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on in the Game menu of the Play page.</source>
        <translation>El sonido está apagado. Actívalo en el menú Juego de la página Jugar.</translation>
    </message>
    <message>
        <source>Enlarged screen</source>
        <translation>Pantalla ampliada</translation>
    </message>
</context>
<context>
    <name>brick::editor::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>brick::editor::MapEditor</name>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Flags of this tile</source>
        <translation>Marcas de esta baldosa</translation>
    </message>
    <message>
        <source>1 Solid</source>
        <translation>1 Sólida</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>Marca %1</translation>
    </message>
    <message>
        <source>map.hit() finds the tiles that have a flag.</source>
        <translation>map.hit() encuentra las baldosas que tienen una marca.</translation>
    </message>
    <message>
        <source>Change a flag</source>
        <translation>Cambiar una marca</translation>
    </message>
    <message>
        <source>The name that the Place object tool gives. map.objects() lists the objects.</source>
        <translation>El nombre que pone la herramienta Colocar objeto. map.objects() enumera los objetos.</translation>
    </message>
    <message>
        <source>Next object</source>
        <translation>Próximo objeto</translation>
    </message>
    <message>
        <source>The sprite whose frames are the tiles.</source>
        <translation>El sprite cuyos fotogramas son las baldosas.</translation>
    </message>
    <message>
        <source>Change the tiles</source>
        <translation>Cambiar las baldosas</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Place object</source>
        <translation>Colocar objeto</translation>
    </message>
    <message>
        <source>Remove object</source>
        <translation>Quitar objeto</translation>
    </message>
    <message>
        <source>Flags and objects</source>
        <translation>Marcas y objetos</translation>
    </message>
    <message>
        <source>Tiles and size</source>
        <translation>Baldosas y tamaño</translation>
    </message>
</context>
<context>
    <name>brick::editor::MazeEditor</name>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Play from this &amp;cell</source>
        <translation>&amp;Jugar desde esta casilla</translation>
    </message>
    <message>
        <source>Play a trial that starts in the cell under the mouse or the cursor.</source>
        <translation>Jugar una partida de prueba desde la casilla que está bajo el ratón o el cursor.</translation>
    </message>
    <message>
        <source>Point at an empty cell to play from it.</source>
        <translation>Señala una casilla vacía para jugar desde ella.</translation>
    </message>
    <message>
        <source>Cells beyond the edges</source>
        <translation>Casillas tras los bordes</translation>
    </message>
    <message>
        <source>Show what lies on the other side of a wrapping edge.</source>
        <translation>Mostrar lo que hay al otro lado de un borde que da la vuelta.</translation>
    </message>
    <message>
        <source>Portal links and patrols</source>
        <translation>Portales y rondas</translation>
    </message>
    <message>
        <source>Join each pair of portals, and show how far each patroller walks.</source>
        <translation>Unir cada pareja de portales y mostrar hasta dónde llega cada guardia.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Generate from a new seed</source>
        <translation>Generar con otra semilla</translation>
    </message>
    <message>
        <source>Replace this maze with a random one.</source>
        <translation>Reemplazar este laberinto por uno al azar.</translation>
    </message>
</context>
<context>
    <name>brick::editor::NameCombo</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
</context>
<context>
    <name>brick::editor::PackEditor</name>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>Cambiar el autor</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>This is the built-in pack. Editing it starts a copy.</source>
        <translation>Este es el paquete integrado. Al editarlo se empieza una copia.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Aún sin guardar.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The pack&apos;s name</source>
        <translation>El nombre del paquete</translation>
    </message>
    <message>
        <source>Players keep their choices and records for as long as this stays the same.</source>
        <translation>Los jugadores conservan sus ajustes y récords mientras esto no cambie.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Shown on the web page</source>
        <translation>Se muestra en la página web</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Snake&apos;s own</source>
        <translation>Las de Snake</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Shown before Brickphone&apos;s own</source>
        <translation>Se muestran antes que los de Brickphone</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Change the pack&apos;s details</source>
        <translation>Cambiar los datos del paquete</translation>
    </message>
    <message>
        <source>The player&apos;s latest choice</source>
        <translation>Lo último que eligió el jugador</translation>
    </message>
    <message>
        <source>Instructions and credits</source>
        <translation>Instrucciones y créditos</translation>
    </message>
    <message>
        <source>File and id</source>
        <translation>Archivo e id</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The built-in ones</source>
        <translation>Los integrados</translation>
    </message>
</context>
<context>
    <name>brick::editor::PackFiles</name>
    <message>
        <source>Brickphone packs (*.brick);;All files (*)</source>
        <translation>Paquetes de Brickphone (*.brick);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Built-in pack</source>
        <translation>Paquete integrado</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paquete sin título</translation>
    </message>
    <message>
        <source>The pack could not be opened.</source>
        <translation>No se pudo abrir el paquete.</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>Parts of %1 could not be read. Saving over it loses them for good.</source>
        <translation>Hay partes de %1 que no se pudieron leer. Si guardas encima, se pierden para siempre.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The pack could not be saved. The old file is as it was, and your work is still here.</source>
        <translation>No se pudo guardar el paquete. El archivo anterior está intacto, y tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>No se pudo recuperar el trabajo.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>Otro programa ha cambiado %1, y tú tienes cambios sin guardar.</translation>
    </message>
    <message>
        <source>If you reload, Undo brings your version back.</source>
        <translation>Si recargas, Deshacer recupera tu versión.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>The file was changed outside and cannot be read, so the pack here is unsaved. %1</source>
        <translation>El archivo ha cambiado fuera y no se puede leer, así que este paquete está sin guardar. %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Save pack</source>
        <translation>Guardar el paquete</translation>
    </message>
    <message>
        <source>Another program has changed %1. Save over it?</source>
        <translation>Otro programa ha cambiado %1. ¿Guardar encima?</translation>
    </message>
    <message>
        <source>Save &amp;over it</source>
        <translation>Guardar &amp;encima</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save &amp;without them</source>
        <translation>Guardar &amp;sin ellas</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Conservar lo mío</translation>
    </message>
    <message>
        <source>Name the pack</source>
        <translation>Dar nombre al paquete</translation>
    </message>
    <message>
        <source>%1 may have changed since these edits were made. Save over it?</source>
        <translation>Puede que %1 haya cambiado desde que se hicieron estos cambios. ¿Guardar encima?</translation>
    </message>
    <message>
        <source>%1 is back as it was.</source>
        <translation>%1 vuelve a estar como antes.</translation>
    </message>
    <message>
        <source>%1 has been moved, deleted or emptied. The pack is still open here.</source>
        <translation>%1 se ha movido, eliminado o vaciado. El paquete sigue abierto aquí.</translation>
    </message>
    <message>
        <source>Parts of the pack could not be read. %1</source>
        <translation>No se pudieron leer algunas partes del paquete. %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::PackStatusBar</name>
    <message>
        <source>Size of the pack</source>
        <translation>Tamaño del paquete</translation>
    </message>
    <message>
        <source>Built-in pack: editing starts a copy</source>
        <translation>Paquete integrado: al editarlo se crea una copia</translation>
    </message>
    <message>
        <source>Your copy, not saved yet</source>
        <translation>Tu copia, aún sin guardar</translation>
    </message>
    <message>
        <source>How much of the handheld&apos;s storage this pack takes</source>
        <translation>Cuánto ocupa este paquete en la memoria de la consola</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Mostrar los problemas</translation>
    </message>
</context>
<context>
    <name>brick::editor::PenOptions</name>
    <message>
        <source>Brush %1</source>
        <translation>Pincel %1</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>How many dots across the tools draw. The keys [ and ] change it.</source>
        <translation>El grosor del trazo de las herramientas, en puntos. Se cambia con las teclas [ y ].</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>The pack&apos;s fonts. File &gt; Import makes one of a picture.</source>
        <translation>Las fuentes del paquete. Archivo &gt; Importar crea una a partir de una imagen.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Enlarge the letters.</source>
        <translation>Ampliar las letras.</translation>
    </message>
</context>
<context>
    <name>brick::editor::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>Rollo de pianola</translation>
    </message>
    <message>
        <source>Left and Right choose a note, Up and Down change its pitch, and Enter adds one.</source>
        <translation>Izquierda y Derecha eligen una nota, Arriba y Abajo cambian su tono, e Intro añade una.</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>Drag round notes to select them, then drag them to move them. Ctrl adds to the selection.</source>
        <translation>Arrastra alrededor de las notas para seleccionarlas, y luego arrástralas para moverlas. Ctrl añade a la selección.</translation>
    </message>
    <message>
        <source>Click to add a note, and drag it or its end. Shift and a drag selects. The right button deletes.</source>
        <translation>Haz clic para añadir una nota, y arrástrala o arrastra su final. Arrastra con Mayús para seleccionar. El botón derecho elimina.</translation>
    </message>
    <message>
        <source>Delete notes</source>
        <translation>Eliminar notas</translation>
    </message>
    <message>
        <source>Move notes</source>
        <translation>Mover notas</translation>
    </message>
    <message>
        <source>Resize notes</source>
        <translation>Cambiar la duración</translation>
    </message>
    <message>
        <source>Selected notes: %1</source>
        <translation>Notas seleccionadas: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::PlaytestPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>The personality in which the demo snake plays.</source>
        <translation>La personalidad con la que juega la serpiente de la demo.</translation>
    </message>
    <message>
        <source>Progress of the playtest</source>
        <translation>Progreso del ensayo</translation>
    </message>
    <message>
        <source>The demo snake plays %1 games, and the maze shows where it dies.</source>
        <translation>La serpiente de la demo juega %1 partidas, y se ve dónde muere.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;: harder than %2 of the %3 built-in mazes.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;: más difícil que %2 de los %3 laberintos integrados.</translation>
    </message>
</context>
<context>
    <name>brick::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Choose a problem to go to it.</source>
        <translation>Elige un problema para ir a él.</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>Sin leer: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::RecordEditor</name>
    <message>
        <source>The contrast between ink and paper is %1 to 1.</source>
        <translation>El contraste entre la tinta y el papel es de %1 a 1.</translation>
    </message>
    <message>
        <source>The snake on the phone plays with this personality as you change it.</source>
        <translation>La serpiente del teléfono juega con esta personalidad según la cambias.</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>Aviso: %1.</translation>
    </message>
    <message>
        <source>At level %1 a food scores %2, and the snake starts at %3 steps a second.</source>
        <translation>En el nivel %1 una comida vale %2, y la serpiente empieza a %3 pasos por segundo.</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pasos</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>It reaches %1 at food %2.</source>
        <translation>Llega a %1 en la comida %2.</translation>
    </message>
    <message>
        <source>Use a swatch</source>
        <translation>Usar una muestra</translation>
    </message>
    <message>
        <source>Swatches</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>brick::editor::Recovery</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>No se puede mantener una copia de recuperación, así que guarda a menudo. %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::RecoveryBar</name>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>Brickphone stopped on %1 with a pack that was never saved.</source>
        <translation>Brickphone se detuvo el %1 con un paquete que nunca se guardó.</translation>
    </message>
    <message>
        <source>Brickphone stopped on %1 with unsaved changes to %2. That file has been changed since.</source>
        <translation>Brickphone se detuvo el %1 con cambios sin guardar en %2. Ese archivo ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Brickphone stopped on %1 with unsaved changes to %2.</source>
        <translation>Brickphone se detuvo el %1 con cambios sin guardar en %2.</translation>
    </message>
</context>
<context>
    <name>brick::editor::SampleView</name>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>The sprite as the game draws it.</source>
        <translation>El sprite tal como lo dibuja el juego.</translation>
    </message>
</context>
<context>
    <name>brick::editor::ScriptEditor</name>
    <message>
        <source>Console</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>What print() says appears here.</source>
        <translation>Aquí aparece lo que escribe print().</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>Ree&amp;mplazar</translation>
    </message>
    <message>
        <source>Keep this script in a .lua file, for an editor of your own.</source>
        <translation>Guarda este script en un archivo .lua, para tu propio editor.</translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>Re&amp;ferencia</translation>
    </message>
    <message>
        <source>Show every function that a game can call.</source>
        <translation>Muestra todas las funciones que puede llamar un juego.</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>Co&amp;mment or uncomment</source>
        <translation>C&amp;omentar o descomentar</translation>
    </message>
    <message>
        <source>&amp;Complete the word</source>
        <translation>&amp;Completar la palabra</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 fotogramas por segundo</translation>
    </message>
    <message>
        <source>Change the frame rate</source>
        <translation>Cambiar los fotogramas por segundo</translation>
    </message>
    <message>
        <source>Code tools</source>
        <translation>Herramientas de código</translation>
    </message>
    <message>
        <source>&amp;Link to a file…</source>
        <translation>&amp;Vincular a un archivo…</translation>
    </message>
    <message>
        <source>Un&amp;link</source>
        <translation>Des&amp;vincular</translation>
    </message>
    <message>
        <source>This script follows %1. Edit and save it there.</source>
        <translation>Este script sigue a %1. Edítalo y guárdalo allí.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Save the pack first, so that the script&apos;s file can lie beside it.</source>
        <translation>Guarda primero el paquete, para que el archivo del script pueda quedar a su lado.</translation>
    </message>
    <message>
        <source>Choose a file to follow, or name a new one</source>
        <translation>Elige un archivo que seguir, o da nombre a uno nuevo</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Link to a file</source>
        <translation>Vincular a un archivo</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Make a first game in ten minutes.</source>
        <translation>Crea un primer juego en diez minutos.</translation>
    </message>
    <message>
        <source>Ctrl+Space offers words, and Tab takes the first.</source>
        <translation>Ctrl+Espacio sugiere palabras, y Tab toma la primera.</translation>
    </message>
</context>
<context>
    <name>brick::editor::ShadeBar</name>
    <message>
        <source>Shades</source>
        <translation>Tonos</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Dots that are on.</source>
        <translation>Puntos encendidos.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Dots that are off, and hide what lies behind.</source>
        <translation>Puntos apagados, que tapan lo que hay detrás.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Dots that show what lies behind.</source>
        <translation>Puntos que dejan ver lo que hay detrás.</translation>
    </message>
    <message>
        <source>Grey %1/8</source>
        <translation>Gris %1/8</translation>
    </message>
    <message>
        <source>The phone shows a grey as a pattern of dots.</source>
        <translation>El teléfono muestra un gris como una trama de puntos.</translation>
    </message>
</context>
<context>
    <name>brick::editor::SidePane</name>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>What the phone plays. Mazes are checked under this mode&apos;s edges.</source>
        <translation>A qué juega el teléfono. Los laberintos se comprueban con los bordes de este modo.</translation>
    </message>
    <message>
        <source>Stage “%1”</source>
        <translation>Fase «%1»</translation>
    </message>
    <message>
        <source>Back to design (Esc)</source>
        <translation>Volver al diseño (Esc)</translation>
    </message>
    <message>
        <source>Play (F5)</source>
        <translation>Jugar (F5)</translation>
    </message>
    <message>
        <source>Phone&apos;s game</source>
        <translation>Partida del teléfono</translation>
    </message>
</context>
<context>
    <name>brick::editor::SolutionPanel</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Draw the winning path, or mark the cells at fault.</source>
        <translation>Dibujar el camino ganador o marcar las casillas que fallan.</translation>
    </message>
    <message>
        <source>The live phone plays the solution.</source>
        <translation>El teléfono en vivo juega la solución.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Played as the stage “%1”.</source>
        <translation>Se juega como la fase «%1».</translation>
    </message>
    <message>
        <source>Show the path</source>
        <translation>Mostrar el camino</translation>
    </message>
</context>
<context>
    <name>brick::editor::SourceView</name>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>%1×%2 pixels</source>
        <translation>%1×%2 píxeles</translation>
    </message>
    <message>
        <source>%1, %2 frames</source>
        <translation>%1, %2 fotogramas</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>Colores: %1</translation>
    </message>
    <message>
        <source>%1×%2 tiles</source>
        <translation>%1×%2 baldosas</translation>
    </message>
</context>
<context>
    <name>brick::editor::SpriteEditor</name>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel más fino</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel más grueso</translation>
    </message>
    <message>
        <source>Role and size</source>
        <translation>Función y tamaño</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Editing %1 frames</source>
        <translation>Editando %1 fotogramas</translation>
    </message>
</context>
<context>
    <name>brick::editor::SpriteProperties</name>
    <message>
        <source>The game does not use a spare sprite until you give it a role.</source>
        <translation>El juego no usa un sprite de reserva hasta que le das una función.</translation>
    </message>
    <message>
        <source>The frames are shown in turn.</source>
        <translation>Los fotogramas se muestran por turno.</translation>
    </message>
    <message>
        <source>The game picks one of the frames each time.</source>
        <translation>El juego elige cada vez uno de los fotogramas.</translation>
    </message>
    <message>
        <source>A glyph ends at its last column that is not transparent.</source>
        <translation>Un glifo termina en su última columna no transparente.</translation>
    </message>
    <message>
        <source>Draw the first frame, and the linked ones follow. Draw on another to give it a look of its own.</source>
        <translation>Dibuja el primer fotograma y los enlazados lo seguirán. Dibuja en otro para darle un aspecto propio.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Cambiar la función</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The game uses &quot;%1&quot;, which comes first in this role.</source>
        <translation>El juego usa &quot;%1&quot;, que va antes con esta función.</translation>
    </message>
    <message>
        <source>Use sprite</source>
        <translation>Usar el sprite</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>Dots were lost: it was cropped from %1×%2 to %3×%4.</source>
        <translation>Se han perdido puntos: se ha recortado de %1×%2 a %3×%4.</translation>
    </message>
    <message>
        <source>Frames dropped: %1.</source>
        <translation>Fotogramas descartados: %1.</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>Deshacer los recupera.</translation>
    </message>
    <message>
        <source>For the text tool and for scripts. Another role gives it to the phone.</source>
        <translation>Para la herramienta de texto y los scripts. Con otra función, la usa el teléfono.</translation>
    </message>
    <message>
        <source>A script draws it by its name.</source>
        <translation>Un script lo dibuja por su nombre.</translation>
    </message>
    <message>
        <source>The frame times were dropped.</source>
        <translation>Se han descartado los tiempos de los fotogramas.</translation>
    </message>
</context>
<context>
    <name>brick::editor::StageEditor</name>
    <message>
        <source>Choose a maze and a mode for this stage.</source>
        <translation>Elige un laberinto y un modo para esta fase.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Card before</source>
        <translation>Tarjeta inicial</translation>
    </message>
    <message>
        <source>Card after</source>
        <translation>Tarjeta final</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>The player&apos;s</source>
        <translation>La del jugador</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The pack&apos;s</source>
        <translation>La del paquete</translation>
    </message>
    <message>
        <source>Edit the maze</source>
        <translation>Editar el laberinto</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Reach a length</source>
        <translation>Alcanzar una longitud</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevivir</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Meeting the goal opens the exit, or wins where there is none.</source>
        <translation>Cumplir el objetivo abre la salida o, si no la hay, da la victoria.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Límite de pasos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Change stage</source>
        <translation>Cambiar la fase</translation>
    </message>
    <message>
        <source>The pack has no such maze of its own.</source>
        <translation>El paquete no tiene un laberinto propio con ese nombre.</translation>
    </message>
    <message>
        <source> meals</source>
        <translation> comidas</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casillas</translation>
    </message>
    <message>
        <source> points</source>
        <translation> puntos</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pasos</translation>
    </message>
    <message>
        <source>Palette and music</source>
        <translation>Paleta y música</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Speed level</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
    <message>
        <source>The pack&apos;s first</source>
        <translation>El primero del paquete</translation>
    </message>
    <message>
        <source>Finish the maze</source>
        <translation>Acabar el laberinto</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Para ganar</translation>
    </message>
</context>
<context>
    <name>brick::editor::StageGallery</name>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Drag a stage to move it. Double-click opens it.</source>
        <translation>Arrastra una fase para moverla. Con doble clic se abre.</translation>
    </message>
    <message>
        <source>Add a stage to begin.</source>
        <translation>Añade una fase para empezar.</translation>
    </message>
</context>
<context>
    <name>brick::editor::SwatchList</name>
    <message>
        <source>Swatches</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>The colours of the imported palette. Click one to use it.</source>
        <translation>Los colores de la paleta importada. Haz clic en uno para usarlo.</translation>
    </message>
    <message>
        <source>Use for: %1</source>
        <translation>Usar para: %1</translation>
    </message>
</context>
<context>
    <name>brick::editor::TileBar</name>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Alt and a click on the maze picks what a cell holds.</source>
        <translation>Alt y un clic en el laberinto toman lo que hay en una casilla.</translation>
    </message>
    <message>
        <source>Placed food</source>
        <translation>Comida colocada</translation>
    </message>
    <message>
        <source>Eaten once. A maze with any has no random food.</source>
        <translation>Se come una vez. Un laberinto que la tenga no tiene comida al azar.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Opens when the placed food is gone or the stage&apos;s goal is met. Entering it wins.</source>
        <translation>Se abre al acabarse la comida colocada o cumplirse el objetivo de la fase. Al entrar se gana.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Taken by entering.</source>
        <translation>Se recoge al entrar.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Blocks until every key is taken.</source>
        <translation>Cierra el paso hasta que se recogen todas las llaves.</translation>
    </message>
    <message>
        <source>Portal A</source>
        <translation>Portal A</translation>
    </message>
    <message>
        <source>Portal B</source>
        <translation>Portal B</translation>
    </message>
    <message>
        <source>Portal C</source>
        <translation>Portal C</translation>
    </message>
    <message>
        <source>Place two. A step into one lands beyond the other, with the same heading.</source>
        <translation>Coloca dos. Al entrar en uno se sale tras el otro, en la misma dirección.</translation>
    </message>
    <message>
        <source>One way, right</source>
        <translation>Sentido único, derecha</translation>
    </message>
    <message>
        <source>One way, down</source>
        <translation>Sentido único, abajo</translation>
    </message>
    <message>
        <source>One way, left</source>
        <translation>Sentido único, izquierda</translation>
    </message>
    <message>
        <source>One way, up</source>
        <translation>Sentido único, arriba</translation>
    </message>
    <message>
        <source>Entered only with that heading, and left with any.</source>
        <translation>Solo se entra en esa dirección, y se sale en cualquiera.</translation>
    </message>
    <message>
        <source>Shutter X, open at first</source>
        <translation>Compuerta X, empieza abierta</translation>
    </message>
    <message>
        <source>Shutter Y, shut at first</source>
        <translation>Compuerta Y, empieza cerrada</translation>
    </message>
    <message>
        <source>Opens and shuts by turns. It never harms the body.</source>
        <translation>Se abre y se cierra por turnos. Nunca daña el cuerpo.</translation>
    </message>
    <message>
        <source>Patroller, across</source>
        <translation>Guardia, horizontal</translation>
    </message>
    <message>
        <source>Patroller, down</source>
        <translation>Guardia, vertical</translation>
    </message>
    <message>
        <source>Walks to and fro at half the snake&apos;s pace, and blocks the head.</source>
        <translation>Va y viene a la mitad del ritmo de la serpiente, y cierra el paso a la cabeza.</translation>
    </message>
</context>
<context>
    <name>brick::editor::Timeline</name>
    <message>
        <source>Frame tools</source>
        <translation>Herramientas de fotogramas</translation>
    </message>
    <message>
        <source>Drag, or click with Shift or Ctrl, to choose several frames. The tools then work on all of them.</source>
        <translation>Arrastra, o haz clic con Mayús o Ctrl, para elegir varios fotogramas. Las herramientas actuarán en todos.</translation>
    </message>
    <message>
        <source>Play frames</source>
        <translation>Reproducir los fotogramas</translation>
    </message>
    <message>
        <source>Play the frames at the game&apos;s pace. You can draw meanwhile.</source>
        <translation>Reproducir los fotogramas al ritmo del juego. Mientras, puedes dibujar.</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Añadir fotograma</translation>
    </message>
    <message>
        <source>Add an empty frame, or characters to a font.</source>
        <translation>Añadir un fotograma vacío, o caracteres a una fuente.</translation>
    </message>
    <message>
        <source>Duplicate frames</source>
        <translation>Duplicar fotogramas</translation>
    </message>
    <message>
        <source>Delete frames</source>
        <translation>Eliminar fotogramas</translation>
    </message>
    <message>
        <source>Move frames earlier</source>
        <translation>Adelantar fotogramas</translation>
    </message>
    <message>
        <source>Move frames later</source>
        <translation>Retrasar fotogramas</translation>
    </message>
    <message>
        <source>Derive from first frame</source>
        <translation>Derivar del primer fotograma</translation>
    </message>
    <message>
        <source>Link this frame to the first again. On the first frame, link all three.</source>
        <translation>Volver a vincular este fotograma al primero. En el primero, vincular los tres.</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Show the frame before in red and the frame after in blue.</source>
        <translation>Mostrar el fotograma anterior en rojo y el siguiente en azul.</translation>
    </message>
    <message>
        <source>Dither the greys</source>
        <translation>Tramar los grises</translation>
    </message>
    <message>
        <source>Show greys as the dots that the phone will draw for them.</source>
        <translation>Mostrar los grises con los puntos que dibujará el teléfono.</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Todos los fotogramas</translation>
    </message>
    <message>
        <source>Draw, erase, type and paste on every frame at once.</source>
        <translation>Dibujar, borrar, escribir y pegar en todos los fotogramas a la vez.</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Change frame times</source>
        <translation>Cambiar los tiempos de los fotogramas</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Tiempo del fotograma</translation>
    </message>
    <message>
        <source>How long each of the chosen frames is shown.</source>
        <translation>Cuánto tiempo se muestra cada fotograma elegido.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Play the frames in turn. Otherwise the game picks one of them each time.</source>
        <translation>Reproducir los fotogramas uno tras otro. Si no, el juego elige uno cada vez.</translation>
    </message>
    <message>
        <source>Give each frame a time of its own. Otherwise the game sets the pace.</source>
        <translation>Dar a cada fotograma su propio tiempo. Si no, el juego marca el ritmo.</translation>
    </message>
    <message>
        <source>Add glyphs</source>
        <translation>Añadir glifos</translation>
    </message>
    <message>
        <source>The characters to add to this font:</source>
        <translation>Los caracteres que añadir a esta fuente:</translation>
    </message>
    <message>
        <source>Move frames</source>
        <translation>Mover fotogramas</translation>
    </message>
    <message>
        <source>Derive frames</source>
        <translation>Derivar fotogramas</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Con tiempos</translation>
    </message>
</context>
<context>
    <name>brick::editor::Transfers</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>there is no file, picture or text in it</source>
        <translation>no contiene ningún archivo, imagen ni texto</translation>
    </message>
    <message>
        <source>Nothing was imported: %1.</source>
        <translation>No se ha importado nada: %1.</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Pegado</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>The pack has no maze, sprite, palette or tune to export.</source>
        <translation>El paquete no tiene laberintos, sprites, paletas ni melodías que exportar.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>No se ha exportado nada: %1.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>“%1” would make parts of the new picture transparent. Delete it?</source>
        <translation>«%1» haría transparentes partes de la imagen nueva. ¿Eliminarlo?</translation>
    </message>
    <message>
        <source>The transparency goes to “%1”, which already exists. Replace it?</source>
        <translation>La transparencia va a «%1», que ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Reemplazar «%1»</translation>
    </message>
    <message>
        <source>Nothing was imported: this kind of file cannot replace “%1”.</source>
        <translation>No se ha importado nada: este tipo de archivo no puede reemplazar a «%1».</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
</context>
<context>
    <name>brick::editor::TuneEditor</name>
    <message>
        <source>Tune tools</source>
        <translation>Herramientas de melodía</translation>
    </message>
    <message>
        <source>Play from the red mark. Click the ruler to move it.</source>
        <translation>Tocar desde la marca roja. Haz clic en la regla para moverla.</translation>
    </message>
    <message>
        <source>Shift the whole tune by a semitone.</source>
        <translation>Desplazar toda la melodía un semitono.</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>En bu&amp;cle</translation>
    </message>
    <message>
        <source>Change tempo</source>
        <translation>Cambiar el tempo</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Beats a minute.</source>
        <translation>Pulsos por minuto.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>The steps in which notes are placed, moved and resized.</source>
        <translation>Los pasos con que se colocan, mueven y alargan las notas.</translation>
    </message>
    <message>
        <source>Change final rest</source>
        <translation>Cambiar el silencio final</translation>
    </message>
    <message>
        <source>Final rest</source>
        <translation>Silencio final</translation>
    </message>
    <message>
        <source>The silence before music starts again.</source>
        <translation>El silencio antes de que la música vuelva a empezar.</translation>
    </message>
    <message>
        <source>Plays for</source>
        <translation>Suena con</translation>
    </message>
    <message>
        <source>No tune plays for this.</source>
        <translation>No suena ninguna melodía con esto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays for this.</source>
        <translation>Con esto suena &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transportar</translation>
    </message>
    <message>
        <source>That would take a note beyond the buzzer&apos;s range, C3 to B8.</source>
        <translation>Eso sacaría una nota del rango del zumbador, de C3 a B8.</translation>
    </message>
    <message>
        <source>Assign tune</source>
        <translation>Asignar melodía</translation>
    </message>
    <message>
        <source>&amp;Add note</source>
        <translation>&amp;Añadir nota</translation>
    </message>
    <message>
        <source>&amp;Play tune</source>
        <translation>&amp;Tocar la melodía</translation>
    </message>
    <message>
        <source>Transpose &amp;up</source>
        <translation>&amp;Subir un semitono</translation>
    </message>
    <message>
        <source>Transpose &amp;down</source>
        <translation>Ba&amp;jar un semitono</translation>
    </message>
    <message>
        <source>Octave up</source>
        <translation>Subir una octava</translation>
    </message>
    <message>
        <source>Octave down</source>
        <translation>Bajar una octava</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Am&amp;pliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Re&amp;ducir</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>Ajustar a la &amp;vista</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ortar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>The clipboard takes the notes as plain text.</source>
        <translation>Las notas van al portapapeles como texto sin formato.</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>Add a copy of the selected notes after them.</source>
        <translation>Añadir una copia de las notas seleccionadas tras ellas.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Put notes in after the selection, or else at the red mark.</source>
        <translation>Insertar notas tras la selección o, si no la hay, en la marca roja.</translation>
    </message>
    <message>
        <source>Select a&amp;ll</source>
        <translation>Seleccio&amp;nar todo</translation>
    </message>
    <message>
        <source>Extend selection left</source>
        <translation>Ampliar la selección a la izquierda</translation>
    </message>
    <message>
        <source>Extend selection right</source>
        <translation>Ampliar la selección a la derecha</translation>
    </message>
    <message>
        <source>Add a note after the selected ones.</source>
        <translation>Añadir una nota tras las seleccionadas.</translation>
    </message>
    <message>
        <source>&amp;Delete notes</source>
        <translation>&amp;Eliminar notas</translation>
    </message>
    <message>
        <source>Move notes &amp;earlier</source>
        <translation>A&amp;delantar notas</translation>
    </message>
    <message>
        <source>M&amp;ove notes later</source>
        <translation>Re&amp;trasar notas</translation>
    </message>
    <message>
        <source>&amp;Shorten notes</source>
        <translation>Acortar nota&amp;s</translation>
    </message>
    <message>
        <source>Le&amp;ngthen notes</source>
        <translation>A&amp;largar notas</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>Lápi&amp;z</translation>
    </message>
    <message>
        <source>A click in an empty place adds a note.</source>
        <translation>Un clic en un hueco añade una nota.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Selecc&amp;ionar</translation>
    </message>
    <message>
        <source>Drag round notes to select them.</source>
        <translation>Arrastra alrededor de las notas para seleccionarlas.</translation>
    </message>
</context>
<context>
    <name>brick::editor::VerdictPanel</name>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Beatable only</source>
        <translation>Solo superables</translation>
    </message>
    <message>
        <source>Show on the maze</source>
        <translation>Mostrar en el laberinto</translation>
    </message>
    <message>
        <source>Draw the route, or mark the cells that stand in its way.</source>
        <translation>Dibujar la ruta, o marcar las casillas que la impiden.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Mend maze</source>
        <translation>Arreglar laberinto</translation>
    </message>
    <message>
        <source>Mend: add a wall</source>
        <translation>Arreglar: añadir un muro</translation>
    </message>
    <message>
        <source>Mend: remove a wall</source>
        <translation>Arreglar: quitar un muro</translation>
    </message>
</context>
<context>
    <name>brick::editor::Workspace</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>&amp;Recurso</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Play &amp;trial</source>
        <translation>Partida de prue&amp;ba</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>Panel sig&amp;uiente</translation>
    </message>
    <message>
        <source>Play this maze now. It does not count for the top scores.</source>
        <translation>Jugar ahora este laberinto. No cuenta para los récords.</translation>
    </message>
    <message>
        <source>Steer with the arrows. F5 starts again and Esc returns. It does not count for the top scores.</source>
        <translation>Dirige con las flechas. F5 empieza de nuevo y Esc vuelve. No cuenta para los récords.</translation>
    </message>
    <message>
        <source>&amp;Asset list</source>
        <translation>&amp;Lista de recursos</translation>
    </message>
    <message>
        <source>Fold the list away to give the editor more room.</source>
        <translation>Plegar la lista para dar más sitio al editor.</translation>
    </message>
    <message>
        <source>P&amp;hone and panels</source>
        <translation>Teléfono &amp;y paneles</translation>
    </message>
    <message>
        <source>Fold the phone and the panels away to give the editor more room.</source>
        <translation>Plegar el teléfono y los paneles para dar más sitio al editor.</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Resta&amp;blecer la disposición</translation>
    </message>
    <message>
        <source>Put the dividers, the panels and the overlays back as they were at first.</source>
        <translation>Dejar los divisores, los paneles y los indicadores como estaban al principio.</translation>
    </message>
    <message>
        <source>Move the focus between the assets, the editor and the panels.</source>
        <translation>Pasar el foco entre los recursos, el editor y los paneles.</translation>
    </message>
</context>
<context>
    <name>brick::emulator::CpuMeter</name>
    <message>
        <source>CPU: %L1% of a core</source>
        <translation>CPU: %L1 % de un núcleo</translation>
    </message>
</context>
<context>
    <name>brick::emulator::DropoutMeter</name>
    <message>
        <source>Sound dropouts: %1</source>
        <translation>Cortes de sonido: %1</translation>
    </message>
</context>
<context>
    <name>brick::emulator::FrameRateMeter</name>
    <message>
        <source>Frames a second: LCD %1, game %2</source>
        <translation>Fotogramas por segundo: LCD %1, juego %2</translation>
    </message>
</context>
<context>
    <name>brick::emulator::Gamepads</name>
    <message>
        <source>Gamepads cannot be used.</source>
        <translation>No se pueden usar mandos.</translation>
    </message>
</context>
<context>
    <name>brick::emulator::LcdWidget</name>
    <message>
        <source>Phone screen</source>
        <translation>Pantalla del teléfono</translation>
    </message>
</context>
<context>
    <name>brick::emulator::Meter</name>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
</context>
<context>
    <name>brick::emulator::PhoneWidget</name>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
</context>
<context>
    <name>brick::emulator::Plugins</name>
    <message>
        <source>There is no sound.</source>
        <translation>No hay sonido.</translation>
    </message>
    <message>
        <source>The LCD is painted without OpenGL.</source>
        <translation>El LCD se dibuja sin OpenGL.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
</context>
<context>
    <name>brick::emulator::Preferences</name>
    <message>
        <source>The window&apos;s settings cannot be saved. %1</source>
        <translation>No se pueden guardar los ajustes de la ventana. %1</translation>
    </message>
    <message>
        <source>&amp;Whole phone</source>
        <translation>&amp;Teléfono entero</translation>
    </message>
    <message>
        <source>&amp;Close-up</source>
        <translation>&amp;Primer plano</translation>
    </message>
    <message>
        <source>&amp;Screen only</source>
        <translation>&amp;Solo la pantalla</translation>
    </message>
    <message>
        <source>Slate blue</source>
        <translation>Azul pizarra</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Grafito</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Ice blue</source>
        <translation>Azul hielo</translation>
    </message>
    <message>
        <source>the file is from a newer version of Brickphone</source>
        <translation>el archivo es de una versión más reciente de Brickphone</translation>
    </message>
    <message>
        <source>%1 was damaged: %2. What could be read is still in use, and the whole file is kept as %3.</source>
        <translation>%1 estaba dañado: %2. Se sigue usando lo que se pudo leer, y el archivo entero se conserva como %3.</translation>
    </message>
    <message>
        <source>another copy of Brickphone is using the file</source>
        <translation>otra copia de Brickphone está usando el archivo</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has an invalid value</source>
        <translation>&apos;%1&apos; tiene un valor no válido</translation>
    </message>
</context>
<context>
    <name>brick::emulator::TimingMeter</name>
    <message>
        <source>Step timing: asleep</source>
        <translation>Puntualidad: en reposo</translation>
    </message>
    <message>
        <source>Step timing: within %L1 ms</source>
        <translation>Puntualidad: dentro de %L1 ms</translation>
    </message>
</context>
<context>
    <name>brick::handheld::Board</name>
    <message>
        <source>the board speaks version %1 of the link, and this program version %2. Update Brickphone, or flash its firmware.</source>
        <translation>la placa usa la versión %1 del enlace, y este programa la %2. Actualiza Brickphone o graba su firmware.</translation>
    </message>
    <message>
        <source>the board speaks version %1 of the link, and this program version %2. Flash the firmware to update it.</source>
        <translation>la placa usa la versión %1 del enlace, y este programa la %2. Graba el firmware para actualizarla.</translation>
    </message>
    <message>
        <source>what was read does not match the board&apos;s checksum. Try again.</source>
        <translation>lo leído no coincide con la suma de control de la placa. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>the board&apos;s answer makes no sense. Flash the firmware first.</source>
        <translation>la respuesta de la placa no tiene sentido. Graba antes el firmware.</translation>
    </message>
    <message>
        <source>Nothing on the board was changed.</source>
        <translation>No se ha cambiado nada en la placa.</translation>
    </message>
    <message>
        <source>The board has either the new wiring or the old.</source>
        <translation>La placa tiene el cableado nuevo o el anterior.</translation>
    </message>
    <message>
        <source>The board has stored the new wiring.</source>
        <translation>La placa ha guardado el cableado nuevo.</translation>
    </message>
</context>
<context>
    <name>brick::handheld::Link</name>
    <message>
        <source>this is too large for the board</source>
        <translation>esto es demasiado grande para la placa</translation>
    </message>
    <message>
        <source>the board lost track of the transfer, and keeps what it had. Try again.</source>
        <translation>la placa perdió el hilo de la transferencia y conserva lo que tenía. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>the board&apos;s flash did not hold what was written, so it keeps what it had. Try again.</source>
        <translation>la memoria flash no retuvo lo escrito, así que la placa conserva lo que tenía. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>the board&apos;s firmware cannot use this, and keeps what it had. Flash the firmware first.</source>
        <translation>el firmware de la placa no puede usar esto y conserva lo que tenía. Graba antes el firmware.</translation>
    </message>
    <message>
        <source>the board did not understand the request. Flash the firmware first.</source>
        <translation>la placa no entendió la petición. Graba antes el firmware.</translation>
    </message>
    <message>
        <source>No board is connected.</source>
        <translation>No hay ninguna placa conectada.</translation>
    </message>
    <message>
        <source>the board has stopped answering. Replug it, or try another cable.</source>
        <translation>la placa ha dejado de responder. Vuelve a enchufarla o prueba con otro cable.</translation>
    </message>
    <message>
        <source>what answers here runs other firmware. If it is your handheld, flash Brickphone&apos;s.</source>
        <translation>lo que responde aquí tiene otro firmware. Si es tu consola, grábale el de Brickphone.</translation>
    </message>
    <message>
        <source>there is no answer. Check that this is the board&apos;s port; if it runs other firmware, flash Brickphone&apos;s.</source>
        <translation>no hay respuesta. Comprueba que este es el puerto de la placa; si tiene otro firmware, grábale el de Brickphone.</translation>
    </message>
    <message>
        <source>the board&apos;s firmware is too old for this. Update the firmware; pack and scores stay.</source>
        <translation>el firmware de la placa es demasiado antiguo para esto. Actualízalo; el paquete y los récords se conservan.</translation>
    </message>
</context>
<context>
    <name>brick::handheld::Session</name>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>No board was found. Plug it in, with a cable that carries data, or type its port.</source>
        <translation>No se ha encontrado ninguna placa. Enchúfala con un cable de datos o escribe su puerto.</translation>
    </message>
    <message>
        <source>The board is unplugged. Plug it in again.</source>
        <translation>La placa está desenchufada. Vuelve a enchufarla.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>The pack on the board is damaged, so it plays the built-in one. Send the pack again.</source>
        <translation>El paquete de la placa está dañado, así que usa el integrado. Vuelve a enviarlo.</translation>
    </message>
    <message>
        <source>Connected on %1.</source>
        <translation>Conectada en %1.</translation>
    </message>
    <message>
        <source>Cancelled. %1</source>
        <translation>Cancelado. %1</translation>
    </message>
</context>
<context>
    <name>brick::handheld::Tether</name>
    <message>
        <source>The board&apos;s firmware is too old for the check. Update the firmware; pack and scores stay.</source>
        <translation>El firmware de la placa es demasiado antiguo para la comprobación. Actualízalo; el paquete y los récords se conservan.</translation>
    </message>
</context>
<context>
    <name>brick::replay::ArchivingRecorder</name>
    <message>
        <source>Continue will not bring this game back, since another may be paused.</source>
        <translation>Continuar no recuperará esta partida, porque puede haber otra en pausa.</translation>
    </message>
    <message>
        <source>There is no game in play to save.</source>
        <translation>No hay ninguna partida en juego que guardar.</translation>
    </message>
    <message>
        <source>Replays cannot be kept: %1</source>
        <translation>No se pueden conservar las repeticiones: %1</translation>
    </message>
    <message>
        <source>That game is not one of this pack&apos;s.</source>
        <translation>Esa partida no es de este paquete.</translation>
    </message>
    <message>
        <source>Slot %1 is empty.</source>
        <translation>La ranura %1 está vacía.</translation>
    </message>
</context>
</TS>
