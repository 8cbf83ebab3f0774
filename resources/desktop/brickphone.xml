<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brickphone-pack">
    <comment>Brickphone pack</comment>
    <comment xml:lang="es">Paquete de Brickphone</comment>
    <sub-class-of type="application/json"/>
    <icon name="brickphone"/>
    <glob pattern="*.brick"/>
    <magic priority="60"><match type="string" offset="0:64" value="&quot;brickphone-pack&quot;"/></magic>
  </mime-type>
  <mime-type type="application/x-brickphone-replay">
    <comment>Brickphone replay</comment>
    <comment xml:lang="es">Repetición de Brickphone</comment>
    <sub-class-of type="application/json"/>
    <icon name="brickphone"/>
    <glob pattern="*.brickplay"/>
    <magic priority="60"><match type="string" offset="0:64" value="&quot;brickphone-replay&quot;"/></magic>
  </mime-type>
</mime-info>
