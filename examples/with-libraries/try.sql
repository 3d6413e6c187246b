SELECT jcseg('研究生命起源'), mmseg('研究生命起源');
