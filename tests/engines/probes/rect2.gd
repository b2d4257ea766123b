extends SceneTree

func _init():
	quit()
	var file = File.new()
	file.open("res://boxes.txt", File.READ)
	var boxes = []
	for line in file.get_as_text().split("\n", false):
		var n = line.split_floats(" ")
		boxes.append(Rect2(n[0], n[1], n[2], n[3]))

	var plain = ""
	var bordered = ""
	var enclosed = ""
	for a in boxes:
		for b in boxes:
			plain += str(int(a.intersects(b)))
			bordered += str(int(a.intersects(b, true)))
			enclosed += str(int(a.encloses(b)))

	var engine = "Godot|{major}.{minor}.{patch}|".format(Engine.get_version_info())
	print(engine, "Rect2.intersects, encloses|", plain, "|", enclosed)
	print(engine, "Rect2.intersects(b, true), encloses|", bordered, "|", enclosed)
