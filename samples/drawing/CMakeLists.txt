softkey_sample(drawing)
